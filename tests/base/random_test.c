#include "base/random.h"
#include "support/support.h"

Test(random, seed_zero_gives_the_sequence_of_splitmix64) {
    uint64_t generator = 0;
    cr_assert_eq(random_next(&generator), 0xE220A8397B1DCDAFU);
    cr_assert_eq(random_next(&generator), 0x6E789E6AA1B965F4U);
    cr_assert_eq(random_next(&generator), 0x06C45D188009454FU);
}

Test(random, numbers_below_a_bound_are_even) {
    uint64_t generator = 1;
    uint32_t counts[8] = {0};
    for (uint32_t i = 0; i < 70000; i++) {
        counts[random_below(&generator, 7) % 8]++;
    }
    for (uint32_t i = 0; i < 7; i++) {
        cr_assert(counts[i] > 9600 && counts[i] < 10400, "%u came %u times", i, counts[i]);
    }
    cr_assert_eq(counts[7], 0);
}

Test(random, a_hash_depends_on_order_and_on_zeros) {
    cr_assert_neq(hash_with(hash_with(0, 1), 2), hash_with(hash_with(0, 2), 1));
    cr_assert_neq(hash_with(0, 0), 0);
    cr_assert_neq(hash_with(hash_with(0, 0), 0), hash_with(0, 0));
}
