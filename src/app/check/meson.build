app_sources += files('check.cpp', 'inspect.cpp', 'json.cpp', 'plan.cpp', 'report.cpp')
app_deps += [json_dep, tbb_dep]
