#include "faults/trial.h"

#include "base/random.h"

#include <setjmp.h>

enum { MOST_OBJECTS = 128, MOST_STREAMS = 32, MOST_FUNCTIONS = 256, BYTES_PER_READ = 512 };

typedef struct object {
    void *pointer; // While the call runs, the address of the caller's pointer.
    object_type type;
} object;

typedef struct trial {
    const scenario *script;
    fault kind;
    uint64_t number; // Of the chance that fails, counted from 1. For LIMIT, the bytes.
    // Every later chance fails too, the call gets no wfc_error, and its objects are then destroyed.
    bool is_lasting;

    uint64_t chances, strike_count;
    const char *first_struck;
    uint64_t observations;
    bool is_cut_short, is_wrong;
    counting_allocator counter;
    wfc_allocator allocator;
    object objects[MOST_OBJECTS]; // Those that were made, and then those that the call is making.
    uint32_t made_count, expected_count;
    memory_stream streams[MOST_STREAMS];
    uint32_t stream_count;

    // Of the call in hand.
    account *function;
    bool is_final, is_struck;
    uint32_t failed_attempts;
    wfc_error error;
} trial;

static const char *const FAULT_NAMES[] = {"no fault", "allocation", "malloc", "thread call",
                                          "callback", "argument",   "limit"};

static trial now;
static jmp_buf way_out;
static account accounts[MOST_FUNCTIONS];

const account *find_account(const char *name) {
    for (const account *each = accounts; each->name[0] != '\0'; each++) {
        if (strcmp(each->name, name) == 0) {
            return each;
        }
    }
    return NULL;
}

void mention(const char *call) {
    size_t length = strspn(call, "abcdefghijklmnopqrstuvwxyz_");
    account *each = accounts;
    while (each->name[0] != '\0' &&
           (strncmp(each->name, call, length) != 0 || each->name[length] != '\0')) {
        each++;
    }
    cr_assert(length < sizeof each->name && each + 1 < accounts + MOST_FUNCTIONS);
    memcpy(each->name, call, length);
    now.function = each;
}

bool strikes(fault kind) {
    if (now.function == NULL) {
        return false;
    }
    now.function->chances[kind]++;
    if (kind != now.kind) {
        return false;
    }
    bool goes_on = now.is_lasting && kind != ARGUMENT && now.chances >= now.number;
    if (++now.chances != now.number && !goes_on) {
        return false;
    }
    now.first_struck = now.strike_count++ == 0 ? now.function->name : now.first_struck;
    now.is_struck = true;
    return true;
}

static void expect(bool holds, const char *complaint) {
    if (!holds) {
        now.is_wrong = true;
        cr_expect_fail("%s, %s%s %llu in %s: %s (\"%s\")", now.script->name,
                       now.is_lasting ? "lasting " : "", FAULT_NAMES[now.kind],
                       (unsigned long long)now.number, now.first_struck, complaint,
                       now.error.message);
    }
}

void observe(const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        now.observations = (now.observations + ((const uint8_t *)bytes)[i] + 1) * GOLDEN_GAMMA;
        now.observations ^= now.observations >> 32;
    }
}

void observe_text(const char *text) {
    observe(text, strlen(text) + 1);
}

static int32_t observe_written(void *user, const void *bytes, size_t size) {
    (void)user;
    observe(bytes, size);
    return 0;
}

static void observe_object(object made) {
    if (made.type == TYPE_grid) {
        const wfc_grid *grid = made.pointer;
        uint32_t size[] = {wfc_grid_width(grid), wfc_grid_height(grid), wfc_grid_depth(grid)};
        OBSERVE(size);
        observe(wfc_grid_values(grid), sizeof(uint32_t) * size[0] * size[1] * size[2]);
    } else if (made.type == TYPE_model) {
        ASSERT_OK(wfc_model_save(made.pointer, observe_written, NULL, &error));
    }
}

static void destroy(object made) {
#define DESTROY(type)                                                                              \
    case TYPE_##type:                                                                              \
        wfc_##type##_destroy(made.pointer);                                                        \
        break;
    switch (made.type) { OBJECT_TYPES(DESTROY) }
}

// False if the call is to get NULL for the pointer's address.
bool expect_object(void *pointer_address, object_type type) {
    if (strikes(ARGUMENT)) {
        return false;
    }
    cr_assert_lt(now.expected_count, MOST_OBJECTS);
    now.objects[now.expected_count++] = (object){pointer_address, type};
    memset(pointer_address, 0xA5, sizeof(void *));
    return true;
}

void begin_attempt(const char *function, bool is_final) {
    mention(function);
    now.function->returns_status = true;
    now.is_final = is_final;
    now.is_struck = false;
    now.error = (wfc_error){0};
    // A bad argument changes nothing, so one play tries them all, call by call.
    if (now.kind == ARGUMENT) {
        now.number = now.failed_attempts + 1;
        now.chances = 0;
        now.first_struck = function;
    }
    set_inside(true);
}

wfc_error *error_of_attempt(void) {
    return now.is_lasting ? NULL : &now.error;
}

static void take_objects(wfc_status status) {
    for (uint32_t i = now.made_count; i < now.expected_count; i++) {
        object *made = &now.objects[i];
        memcpy(&made->pointer, made->pointer, sizeof made->pointer);
        expect((made->pointer != NULL) == (status == WFC_OK), "an out-pointer belies the status");
    }
    account *function = now.function;
    now.function = NULL; // No fault strikes what the trial does itself.
    for (; status == WFC_OK && now.made_count < now.expected_count; now.made_count++) {
        observe_object(now.objects[now.made_count]);
    }
    now.expected_count = now.made_count;
    now.function = function;
}

static bool says(const char *word) {
    return now.is_lasting || strstr(now.error.message, word) != NULL;
}

static bool suits_fault(wfc_status status) {
    switch (now.kind) {
    case ARGUMENT:
        return status == WFC_BAD_ARGUMENT || status == WFC_OVER_LIMIT;
    case CALLBACK:
        return status == WFC_IO_FAILED;
    case LIMIT:
        return status == WFC_OUT_OF_MEMORY && says("limit");
    default:
        // fopen() can lack memory too.
        return (status == WFC_OUT_OF_MEMORY || (now.kind == MALLOC && status == WFC_IO_FAILED)) &&
               says("memory");
    }
}

static void judge_success(void) {
    expect(now.error.status == WFC_OK && now.error.message[0] == '\0', "success wrote an error");
    // The library may do without some memory, or a thread.
    bool must_fail = now.kind == ARGUMENT || (now.kind == CALLBACK && !now.script->may_fail_later);
    expect(!(now.is_struck && must_fail), "the call did not fail");
    expect(!now.is_final || now.failed_attempts == 0 || now.kind == ARGUMENT,
           "a broken object went on");
    now.failed_attempts = 0;
}

static void judge_failure(wfc_status status) {
    if (now.kind == LIMIT || now.kind == NO_FAULT) {
        now.first_struck = now.function->name;
        now.strike_count = 1;
    }
    // A call that is made again can meet the same limit, or an object that is broken for good.
    bool is_excused = now.kind == LIMIT ||
                      (now.strike_count > 0 && now.kind != ARGUMENT &&
                       (now.is_final || (now.script->may_fail_later && now.kind == CALLBACK)));
    expect(now.is_struck || is_excused, "a call failed without a fault");
    expect(suits_fault(status) || (now.is_final && !now.is_struck),
           "the status or the message is not that of the fault");
    expect(now.is_lasting || (now.error.status == status && now.error.message[0] != '\0'),
           "the error was not filled in");
    now.failed_attempts++;
    now.is_cut_short = now.kind != ARGUMENT && (now.is_lasting || now.failed_attempts > 1);
}

bool end_attempt(wfc_status status) {
    set_inside(false);
    take_objects(status);
    if (status == WFC_OK) {
        judge_success();
    } else {
        judge_failure(status);
    }
    if (now.is_cut_short || now.is_wrong) {
        longjmp(way_out, 1);
    }
    return status == WFC_OK;
}

static void *allocate(void *user, size_t size) {
    bool was_inside = set_inside(false);
    expect(now.kind != LIMIT || size <= now.number, "a block is larger than the limit");
    void *block = strikes(ALLOCATION) ? NULL : now.counter.allocator.allocate(user, size);
    set_inside(was_inside);
    return block;
}

const wfc_allocator *trial_allocator(void) {
    now.allocator = *OPTIONS(wfc_allocator, .allocate = NEEDED(allocate),
                             .release = NEEDED(now.counter.allocator.release), .user = &now.counter,
                             .limit = now.kind == LIMIT ? now.number : 0);
    return &now.allocator;
}

memory_stream *new_stream(void) {
    cr_assert_lt(now.stream_count, MOST_STREAMS);
    return &now.streams[now.stream_count++];
}

memory_stream *rewound(memory_stream *stream) {
    stream->position = 0;
    stream->chunk = BYTES_PER_READ;
    return stream;
}

memory_stream *emptied(memory_stream *stream) {
    stream->size = 0;
    return stream;
}

// A read can fail in two ways: by saying so, and by claiming more bytes than fit.
int64_t failing_read(void *stream, void *bytes, size_t size) {
    if (strikes(CALLBACK)) {
        return now.is_lasting ? (int64_t)size + 1 : -1;
    }
    return stream_read(stream, bytes, size);
}

int32_t failing_write(void *stream, const void *bytes, size_t size) {
    bool was_inside = set_inside(false);
    int32_t failure = now.is_lasting ? 1 : -1;
    int32_t result = strikes(CALLBACK) ? failure : stream_write(stream, bytes, size);
    set_inside(was_inside);
    return result;
}

// Objects go in the order of their making, so a model or a world goes before those that use it.
static void clear_up(void) {
    now.function = NULL;
    for (uint32_t i = 0; i < now.made_count; i++) {
        destroy(now.objects[i]);
    }
    for (uint32_t i = 0; i < now.stream_count; i++) {
        observe(now.streams[i].bytes, now.streams[i].size);
        stream_free(&now.streams[i]);
    }
    expect(now.counter.live_blocks == 0, "memory leaked");
}

static void play(const scenario *script, fault kind, uint64_t number, bool is_lasting) {
    now = (trial){script, kind, number, is_lasting, .first_struck = "no call"};
    counting_allocator_init(&now.counter);
    if (setjmp(way_out) == 0) {
        script->play();
    }
    clear_up();
}

static uint64_t next_number(fault kind, uint64_t number) {
    return kind == LIMIT ? number + number / 8 + 64 : number + 1;
}

uint64_t try_each_chance(const scenario *script, fault kind) {
    play(script, NO_FAULT, 0, false);
    uint64_t undisturbed = now.observations;
    uint64_t count = 0;
    for (int is_lasting = 0; is_lasting < 2 && kind != NO_FAULT && !now.is_wrong; is_lasting++) {
        uint64_t number = 0;
        do {
            number = next_number(kind, number);
            play(script, kind, number, is_lasting);
            expect(now.is_cut_short || now.is_wrong || now.observations == undisturbed,
                   "the results differ from those without the fault");
            count += is_lasting ? 0 : now.strike_count;
        } while (now.strike_count > 0 && kind != ARGUMENT && !now.is_wrong);
    }
    return count;
}
