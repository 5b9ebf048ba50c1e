suites += {'grid': {'sources': files('grid_test.c', 'layout_test.c', 'space_test.c')}}
