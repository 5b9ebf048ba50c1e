suites += {
  'world': {
    'sources': files(
      'background_test.c',
      'fallback_test.c',
      'fingerprint_test.c',
      'fix_test.c',
      'helpers.c',
      'plan_test.c',
      'request_test.c',
      'weights_test.c',
      'window_test.c',
    ),
    'timeout': 300,
  },
}
