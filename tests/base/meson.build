suites += {'base': {'sources': files('bits_test.c', 'error_test.c', 'heap_test.c', 'random_test.c')}}
