# libFuzzer targets, which tools/fuzz builds with Clang and runs.
fuzzers = {'atlas': [], 'bulletml': [], 'golden': [], 'options': [app_dep], 'picture': [], 'replay': [], 'shot_data': []}
fuzzers += {'translation': [words_dep]}
if get_option('window')
  fuzzers += {'store': [window_dep]}
  fuzzers += {'font': [render_dep], 'text': [render_dep]}
  fuzzers += {'audio': [audio_dep]}
endif

foreach name, needs : fuzzers
  executable(name + '_fuzz', name + '_fuzz.cpp', dependencies: [argand_dep, fmt_dep, needs],
    link_args: '-fsanitize=fuzzer', build_by_default: false)
endforeach
