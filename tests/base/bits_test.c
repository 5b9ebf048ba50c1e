#include "base/bits.h"
#include "support/support.h"

Test(bits, words_are_rounded_up) {
    cr_assert_eq(words_for(0), 0);
    cr_assert_eq(words_for(1), 1);
    cr_assert_eq(words_for(64), 1);
    cr_assert_eq(words_for(65), 2);
}

Test(bits, every_position_in_a_word_is_found) {
    for (uint32_t i = 0; i < 64; i++) {
        cr_assert_eq(lowest_bit(UINT64_MAX << i), i);
        cr_assert_eq(highest_bit(UINT64_MAX >> i), 63 - i);
        cr_assert_eq(count_bits(UINT64_MAX << i), 64 - i);
    }
}

Test(bits, members_are_visited_in_rising_order) {
    static const uint32_t MEMBERS[] = {0, 63, 64, 200, 255};
    uint64_t set[4] = {0};
    for (uint32_t i = 0; i < 5; i++) {
        bits_add(set, MEMBERS[i]);
    }
    bits_add(set, 130);
    cr_assert(bits_has(set, 130));
    bits_remove(set, 130);
    cr_assert_not(bits_has(set, 130));
    cr_assert_eq(bits_count(set, 4), 5);

    uint32_t visited[256] = {0};
    uint32_t count = 0;
    FOR_EACH_BIT (member, set, 4) {
        visited[count++] = member;
    }
    cr_assert_eq(count, 5);
    cr_assert_arr_eq(visited, MEMBERS, sizeof MEMBERS);
}
