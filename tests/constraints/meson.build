suites += {
  'constraints': {
    'sources': files(
      'calls_test.c',
      'cases_test.c',
      'chance.c',
      'edits_test.c',
      'explain_test.c',
      'extremes_test.c',
      'judge.c',
      'mixes_test.c',
      'problem.c',
      'weights_test.c',
    ),
    'timeout': 600,
  },
}

if has_command and example_programs.length() > 0
  suites += {
    'examples': suites['cli'] + {
      'sources': files('../cli/shell.c', 'examples_test.c'),
      'c_args': suites['cli']['c_args'] + [
        '-DEXAMPLES_FOLDER="@0@"'.format(meson.project_build_root()),
      ],
      'depends': example_programs + wfc_command,
      'timeout': 600,
    },
  }
endif
