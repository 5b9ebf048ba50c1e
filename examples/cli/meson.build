cli_sources = files(
  'batch.c',
  'commands.c',
  'constrain.c',
  'controls.c',
  'generate.c',
  'inputs.c',
  'main.c',
  'options.c',
  'outcome.c',
  'output.c',
  'parallel.c',
  'parse.c',
  'places.c',
  'preview.c',
  'progress.c',
  'report.c',
  'runs.c',
  'save.c',
  'signals.c',
  'source.c',
  'start.c',
  'values.c',
)

# Loading a shared library takes longer than solving a small output, and a command with our two
# libraries inside it runs from any prefix.
wfc_command = executable(
  'wfc',
  cli_sources,
  c_args: ['-D_XOPEN_SOURCE=700', '-D_DARWIN_C_SOURCE'],
  include_directories: public_includes,
  objects: libwfc_formats.extract_all_objects(recursive: true),
  link_with: core_archive,
  dependencies: [codecs, dependency('threads')],
  install: true,
)
