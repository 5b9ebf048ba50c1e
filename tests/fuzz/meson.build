# libFuzzer targets, which run.sh builds against libraries that report their coverage. Their own
# code reports none, since that would only slow them down.
fuzz_arguments = suite_arguments + '-fno-sanitize=fuzzer-no-link'
fuzz_common = static_library(
  'fuzz-common',
  files('folder.c', 'fuzz.c', 'referee.c'),
  objects: libwfc_formats.extract_all_objects(recursive: false),
  c_args: fuzz_arguments,
  include_directories: suite_includes,
  dependencies: codecs,
  build_by_default: false,
)

fuzz_targets = {
  'api': {
    'sources': files(
      '../constraints/judge.c',
      '../constraints/problem.c',
      'api_constraints.c',
      'api_fuzz.c',
      'api_models.c',
      'api_solver.c',
      'api_world.c',
    ),
  },
  'batch': {'sources': files('batch_fuzz.c')},
  'model': {'sources': files('model_fuzz.c')},
}
foreach name, first_name : {
  'text_png': 'a.txt',
  'csv': 'a.csv',
  'vox': 'a.vox',
  'tiled': 'a.tmx',
  'tile_set': 'a.xml',
}
  fuzz_targets += {
    name: {'sources': files('legend_fuzz.c'), 'c_args': '-DFIRST_NAME="@0@"'.format(first_name)},
  }
endforeach

program_options = {
  'include_directories': suite_includes,
  'link_with': [fuzz_common, support, core_archive],
  'dependencies': [criterion, libm, codecs],
  'build_by_default': false,
}
programs = [executable('write-seeds', 'seeds.c', c_args: fuzz_arguments, kwargs: program_options)]
foreach name, target : fuzz_targets
  programs += executable(
    'fuzz-' + name,
    target['sources'],
    c_args: fuzz_arguments + target.get('c_args', []),
    link_args: '-fsanitize=fuzzer',
    kwargs: program_options,
  )
endforeach
alias_target('fuzzers', programs)
