# Every public call, with each allocation and each callback failing in turn.
wrapped = '-Wl,--wrap=pthread_create,--wrap=pthread_mutex_init,--wrap=pthread_cond_init'
can_wrap = threads_dep.found() and not is_windows and cc.has_link_argument(wrapped)
if has_formats
  suites += {
    'faults': {
      'sources': files(
        'faults_test.c',
        'files.c',
        'fixtures.c',
        'models.c',
        'queries.c',
        'solvers.c',
        'system.c',
        'trial.c',
        'worlds.c',
      ),
      'c_args': can_wrap ? ['-DWRAPS_THREADS'] : [],
      'libraries': [libwfc_formats],
      'dependencies': codecs + declare_dependency(link_args: can_wrap ? wrapped : []),
      'timeout': 300,
    },
  }
endif
