# It needs no Criterion, so that every cross build can run it.
platforms_program = executable(
  'test-platforms',
  files('jobs.c', 'outputs.c'),
  dependencies: wfc_dep,
  build_by_default: false,
)
test('platforms', platforms_program, args: files('golden.txt'), protocol: 'tap', timeout: 300)
