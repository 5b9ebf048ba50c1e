#include "parallel.h"

#include "target.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>

// What a job printed, kept until all before it have been shown.
typedef struct transcript {
    result status;
    char *output, *messages;
    size_t output_size, messages_size;
} transcript;

typedef struct schedule {
    const job_list *jobs;
    console outer;
    pthread_mutex_t lock; // Over all that follows.
    uint32_t begun, shown;
    transcript **waiting; // By job.
    bool is_ending;       // A job has had a fatal result.
    bool has_ended;       // That result has been shown.
    result worst;
} schedule;

static wfc_thread_pool *pool;

const wfc_workers *get_workers(const request *asked) {
    if (pool == NULL && asked->threads != 1 &&
        wfc_thread_pool_create(asked->threads, NULL, &pool, NULL) != WFC_OK) {
        run_out_of_memory();
    }
    const wfc_workers *workers = wfc_thread_pool_workers(pool);
    return count_workers(workers) > 1 ? workers : NULL;
}

void end_workers(void) {
    wfc_thread_pool_destroy(pool);
}

static bool is_fatal(const job_list *jobs, result status) {
    return jobs->is_fatal != NULL && jobs->is_fatal(status);
}

static transcript *record_job(const schedule *plan, uint32_t index, void **kept) {
    transcript *record = allocate(1, sizeof *record);
    console own = {open_memstream(&record->output, &record->output_size),
                   open_memstream(&record->messages, &record->messages_size), plan->outer.topic};
    if (own.output == NULL || own.messages == NULL) {
        run_out_of_memory();
    }
    console before = get_console();
    set_console(own);
    record->status = plan->jobs->run(plan->jobs->user, index, kept);
    set_console(before);
    if (fclose(own.output) != 0 || fclose(own.messages) != 0) {
        run_out_of_memory();
    }
    return record;
}

static void show(schedule *plan, const transcript *record) {
    // A job that was under way at a fatal result may have written its file, which is worth a line.
    if (plan->has_ended && record->status != DONE) {
        return;
    }
    if (fwrite(record->output, 1, record->output_size, plan->outer.output) < record->output_size ||
        fflush(plan->outer.output) != 0) {
        if (!plan->has_ended) {
            plan->worst = cannot_write("standard output", errno);
        }
        clearerr(plan->outer.output);
        plan->is_ending = plan->has_ended = true;
        return;
    }
    fwrite(record->messages, 1, record->messages_size, plan->outer.messages);
    plan->worst = worse(plan->worst, record->status);
    plan->has_ended |= is_fatal(plan->jobs, record->status);
}

static void hand_in(schedule *plan, uint32_t index, transcript *record) {
    plan->is_ending |= is_fatal(plan->jobs, record->status);
    plan->waiting[index] = record;
    while (plan->shown < plan->begun && plan->waiting[plan->shown] != NULL) {
        transcript *first = plan->waiting[plan->shown++];
        show(plan, first);
        free(first->output);
        free(first->messages);
        free(first);
    }
}

static void release(const job_list *jobs, void *kept) {
    if (jobs->release != NULL && kept != NULL) {
        jobs->release(kept);
    }
}

static void take_jobs(void *context, uint32_t worker) {
    (void)worker;
    schedule *plan = context;
    void *kept = NULL;
    pthread_mutex_lock(&plan->lock);
    while (plan->begun < plan->jobs->count && !plan->is_ending) {
        uint32_t index = plan->begun++;
        pthread_mutex_unlock(&plan->lock);
        transcript *record = record_job(plan, index, &kept);
        pthread_mutex_lock(&plan->lock);
        hand_in(plan, index, record);
    }
    pthread_mutex_unlock(&plan->lock);
    release(plan->jobs, kept);
}

static result run_one_by_one(const job_list *jobs) {
    void *kept = NULL;
    result worst = DONE;
    result last = DONE;
    for (uint32_t i = 0; i < jobs->count && !is_fatal(jobs, last); i++) {
        last = jobs->run(jobs->user, i, &kept);
        worst = worse(worst, last);
    }
    release(jobs, kept);
    return worst;
}

result run_in_order(const wfc_workers *workers, const job_list *jobs) {
    if (workers == NULL || jobs->count <= 1) {
        return run_one_by_one(jobs);
    }
    schedule plan = {.jobs = jobs, .outer = get_console(), .lock = PTHREAD_MUTEX_INITIALIZER};
    plan.waiting = allocate(jobs->count, sizeof(transcript *));
    workers->run(workers->user, take_jobs, &plan,
                 jobs->count < workers->count ? jobs->count : workers->count);
    pthread_mutex_destroy(&plan.lock);
    free((void *)plan.waiting);
    return plan.worst;
}
