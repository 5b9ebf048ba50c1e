suites += {'grid': {'sources': files('grid_test.c')}}
