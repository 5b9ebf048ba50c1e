suites += {'image': {'sources': files('../model/helpers.c', 'cut_test.c', 'rows_test.c')}}
