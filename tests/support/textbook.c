#include "support/textbook.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct cell_sums {
    uint32_t count;
    double weight, weighted_log, entropy;
} cell_sums;

typedef struct ban {
    uint32_t cell, state;
} ban;

// An edge, seen from one of its ends.
typedef struct link {
    uint32_t to, direction;
} link;

struct textbook {
    uint32_t cell_count, state_count;
    double *weights, *weighted_logs;
    uint32_t *first_neighbor, *neighbors; // By direction, then state.
    uint32_t *first_link;                 // By cell.
    link *links;

    bool *allowed;      // By cell, then state.
    uint16_t *supports; // By link, then state of its far cell: how many states here allow it.
    cell_sums *sums;
    ban *stack;
    size_t stack_size;
    bool has_failed;
};

static void read_model(textbook *book, const wfc_model *model) {
    uint32_t states = book->state_count;
    uint32_t lists = 2 * wfc_model_axis_count(model) * states;
    uint32_t *first = book->first_neighbor = must_allocate(lists + 1, sizeof *first);
    for (uint32_t i = 0; i < lists; i++) {
        first[i + 1] = first[i] + wfc_model_state_neighbors(model, i % states, i / states, NULL, 0);
    }
    book->neighbors = must_allocate(first[lists], sizeof(uint32_t));
    for (uint32_t i = 0; i < lists; i++) {
        wfc_model_state_neighbors(model, i % states, i / states, book->neighbors + first[i],
                                  first[i + 1] - first[i]);
    }
    book->weights = must_allocate(states, sizeof(double));
    book->weighted_logs = must_allocate(states, sizeof(double));
    for (uint32_t state = 0; state < states; state++) {
        double weight = book->weights[state] = fmax(wfc_model_state_weight(model, state), 1);
        book->weighted_logs[state] = weight * log2(weight);
    }
}

static void read_edges(textbook *book, const shape *cells) {
    const wfc_edge *end = cells->edges + cells->edge_count;
    uint32_t *first = book->first_link = must_allocate(book->cell_count + 1, sizeof *first);
    book->links = must_allocate((size_t)cells->edge_count * 2, sizeof(link));
    for (const wfc_edge *edge = cells->edges; edge != end; edge++) {
        first[edge->from]++;
        first[edge->to]++;
    }
    for (uint32_t cell = 0; cell < book->cell_count; cell++) {
        first[cell + 1] += first[cell];
    }
    for (const wfc_edge *edge = cells->edges; edge != end; edge++) {
        book->links[--first[edge->from]] = (link){edge->to, 2 * edge->axis};
        book->links[--first[edge->to]] = (link){edge->from, 2 * edge->axis + 1};
    }
}

static size_t flag_count(const textbook *book) {
    return (size_t)book->cell_count * book->state_count;
}

static size_t support_count(const textbook *book) {
    return (size_t)book->first_link[book->cell_count] * book->state_count;
}

static void update_entropy(cell_sums *sums) {
    sums->entropy = log2(sums->weight) - sums->weighted_log / sums->weight;
}

static void allow_everything(textbook *book) {
    uint32_t states = book->state_count;
    cell_sums all = {.count = states};
    for (uint32_t state = 0; state < states; state++) {
        all.weight += book->weights[state];
        all.weighted_log += book->weighted_logs[state];
    }
    update_entropy(&all);
    for (uint32_t cell = 0; cell < book->cell_count; cell++) {
        book->sums[cell] = all;
    }
    memset(book->allowed, true, flag_count(book));
    for (uint32_t i = 0; i < book->first_link[book->cell_count]; i++) {
        const uint32_t *back = book->first_neighbor + (book->links[i].direction ^ 1) * states;
        for (uint32_t state = 0; state < states; state++) {
            book->supports[(size_t)i * states + state] = (uint16_t)(back[state + 1] - back[state]);
            if (back[state + 1] == back[state]) {
                textbook_ban(book, book->links[i].to, state);
            }
        }
    }
}

textbook *textbook_create(const wfc_model *model, const shape *cells) {
    textbook *book = must_allocate(1, sizeof *book);
    book->cell_count = shape_count(cells);
    book->state_count = wfc_model_state_count(model);
    read_model(book, model);
    read_edges(book, cells);
    book->allowed = must_allocate(flag_count(book), sizeof(bool));
    book->supports = must_allocate(support_count(book), sizeof(uint16_t));
    book->sums = must_allocate(book->cell_count, sizeof(cell_sums));
    book->stack = must_allocate(flag_count(book), sizeof(ban));
    allow_everything(book);
    return book;
}

void textbook_destroy(textbook *book) {
    void *blocks[] = {
        book->weights, book->weighted_logs, book->first_neighbor, book->neighbors, book->first_link,
        book->links,   book->allowed,       book->supports,       book->sums,      book->stack,
        book};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) {
        free(blocks[i]);
    }
}

void textbook_copy(textbook *to, const textbook *from) {
    memcpy(to->allowed, from->allowed, flag_count(from));
    memcpy(to->supports, from->supports, support_count(from) * sizeof(uint16_t));
    memcpy(to->sums, from->sums, from->cell_count * sizeof(cell_sums));
    to->stack_size = 0;
    to->has_failed = from->has_failed;
}

bool textbook_allows(const textbook *book, uint32_t cell, uint32_t state) {
    return book->allowed[(size_t)cell * book->state_count + state];
}

uint32_t textbook_count(const textbook *book, uint32_t cell) {
    return book->sums[cell].count;
}

double textbook_entropy(const textbook *book, uint32_t cell) {
    return book->sums[cell].entropy;
}

void textbook_ban(textbook *book, uint32_t cell, uint32_t state) {
    if (!textbook_allows(book, cell, state)) {
        return;
    }
    book->allowed[(size_t)cell * book->state_count + state] = false;
    book->stack[book->stack_size++] = (ban){cell, state};
    cell_sums *sums = &book->sums[cell];
    sums->weight -= book->weights[state];
    sums->weighted_log -= book->weighted_logs[state];
    update_entropy(sums);
    book->has_failed |= --sums->count == 0;
}

void textbook_collapse(textbook *book, uint32_t cell, uint32_t state) {
    for (uint32_t other = 0; other < book->state_count; other++) {
        if (other != state) {
            textbook_ban(book, cell, other);
        }
    }
}

bool textbook_propagate(textbook *book) {
    while (book->stack_size > 0 && !book->has_failed) {
        ban last = book->stack[--book->stack_size];
        for (uint32_t i = book->first_link[last.cell]; i < book->first_link[last.cell + 1]; i++) {
            link next = book->links[i];
            uint16_t *supports = book->supports + (size_t)i * book->state_count;
            const uint32_t *first =
                book->first_neighbor + next.direction * book->state_count + last.state;
            for (uint32_t j = first[0]; j < first[1]; j++) {
                if (--supports[book->neighbors[j]] == 0) {
                    textbook_ban(book, next.to, book->neighbors[j]);
                }
            }
        }
    }
    return !book->has_failed;
}

// From 0 up to 1, by Knuth's linear congruential generator.
static double random_share(uint64_t *random) {
    *random = *random * 6364136223846793005U + 1442695040888963407U;
    return (double)(*random >> 11) / 0x1p53;
}

// The cell count if all are decided.
static uint32_t least_uncertain_cell(const textbook *book, uint64_t *random) {
    uint32_t best = book->cell_count;
    double lowest = INFINITY;
    for (uint32_t cell = 0; cell < book->cell_count; cell++) {
        if (book->sums[cell].count > 1 && book->sums[cell].entropy <= lowest) {
            double noisy = book->sums[cell].entropy + 1e-6 * random_share(random);
            best = noisy < lowest ? cell : best;
            lowest = fmin(lowest, noisy);
        }
    }
    return best;
}

static uint32_t draw_state(const textbook *book, uint32_t cell, uint64_t *random) {
    double left = random_share(random) * book->sums[cell].weight;
    uint32_t drawn = 0;
    for (uint32_t state = 0; state < book->state_count && left >= 0; state++) {
        if (textbook_allows(book, cell, state)) {
            drawn = state;
            left -= book->weights[state];
        }
    }
    return drawn;
}

bool textbook_solve(textbook *book, uint64_t seed) {
    while (textbook_propagate(book)) {
        uint32_t cell = least_uncertain_cell(book, &seed);
        if (cell == book->cell_count) {
            return true;
        }
        textbook_collapse(book, cell, draw_state(book, cell, &seed));
    }
    return false;
}

uint32_t textbook_state(const textbook *book, uint32_t cell) {
    uint32_t state = 0;
    while (!textbook_allows(book, cell, state)) {
        state++;
    }
    return state;
}
