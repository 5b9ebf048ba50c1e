# It needs no Criterion, so that every cross build can run it.
platforms_program = executable(
  'test-platforms',
  files('jobs.c', 'outputs.c'),
  dependencies: wfc_dep,
  build_by_default: false,
)
golden = {'args': files('golden.txt'), 'protocol': 'tap', 'timeout': 300}
test('platforms', platforms_program, kwargs: golden)

# There the two kinds of library are linked in quite different ways.
if is_windows and get_option('default_library') == 'both'
  static_program = executable(
    'test-platforms-static',
    objects: platforms_program.extract_all_objects(recursive: false),
    link_with: libwfc.get_static_lib(),
    build_by_default: false,
  )
  test('platforms-static', static_program, kwargs: golden)
endif

limits_program = executable(
  'test-limits',
  'limits.c',
  dependencies: wfc_dep,
  build_by_default: false,
)
test('limits', limits_program, protocol: 'tap', timeout: 300)
