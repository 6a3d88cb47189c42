if not builds_workbench
  remedy = 'install @0@, run meson configure --clearcache in its build folder'.format(' and '.join(workbench_lacks))
  if workbench.disabled()
    remedy = 'configure it with -Dworkbench=enabled'
  endif
  window_sources += [files('left_out.cpp'),
    configure_file(output: 'left_out.hpp', configuration: {'ARGAND_WORKBENCH_REMEDY': '"@0@"'.format(remedy)})]
  subdir_done()
endif

window_sources += files(
  'field_view.cpp', 'file_watcher.cpp', 'gui.cpp', 'gui_input.cpp', 'inspect.cpp', 'model.cpp', 'overlays.cpp',
  'protocol.cpp', 'runner.cpp', 'seeker.cpp', 'shortcuts.cpp', 'shown_assets.cpp', 'sidebar.cpp',
  'sound_log.cpp', 'sound_preview.cpp', 'theme.cpp', 'timeline.cpp',
  'transport.cpp', 'view.cpp', 'worker.cpp', 'worker_main.cpp')
window_deps += [
  imgui_dep,
  fontconfig_dep,
  declare_dependency(include_directories: shader_includes)]
