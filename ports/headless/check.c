#include "headless/check.h"

#include "base/text.h"
#include "headless/playback.h"

#include <stdlib.h>
#include <string.h>

enum {
    SUMMARY_SIZE = 256,
};

static bool summarize(const char *run, const handhold_options_t *options,
                      char summary[SUMMARY_SIZE])
{
    static request_t request;
    static job_t job;
    request = (request_t){.draw = true, .frame_hash = true, .sound_hash = true};
    request.shared.game =
        (handhold_options_t){.replay = run, .data = options->data, .threads = options->threads};
    request.shared.ticks = NO_TICK_LIMIT;
    job = (job_t){.request = NULL};
    FILE *stream = fmemopen(summary, SUMMARY_SIZE, "w");
    if (!stream)
        return report_error(&job.report, run, 0, "there is not enough memory to check it");
    if (job_begin(&job, &request) && job_open(&job))
        playback_run(&job, stream);
    (void)fclose(stream);
    summary[strcspn(summary, "\n")] = 0;
    return job_close(&job);
}

static bool check_run(const char *name, const char *expected, const places_t *places,
                      const handhold_options_t *options)
{
    char run[FILE_MAX_PATH];
    char summary[SUMMARY_SIZE] = "";
    bool same = file_path(run, "%s/runs/%s.run", places->data, name) &&
                summarize(run, options, summary) && strcmp(summary, expected) == 0;
    printf("%-7s %s\n", same ? "ok" : "DIFFERS", name);
    if (!same)
        printf("    expected %s\n    got      %s\n", expected, summary);
    (void)fflush(stdout);
    return same;
}

bool check_runs(const handhold_options_t *options)
{
    report_t report = {0};
    places_t places;
    char path[FILE_MAX_PATH];
    buffer_t text = {0};
    if (!places_find_data(&places, options->data, &report) ||
        !file_path(path, "%s/runs/hashes.txt", places.data) ||
        !text_read(path, MEBIBYTE, &text, &report))
        return false;

    int played = 0;
    int wrong = 0;
    char *rest = NULL;
    for (char *name = strtok_r((char *)text.data, "\n", &rest); name;
         name = strtok_r(NULL, "\n", &rest)) {
        char *expected = name + strcspn(name, " ");
        if (*expected)
            *expected++ = 0;
        if (name[0] == '#' || (options->level && strcmp(options->level, name) != 0))
            continue;
        played++;
        wrong += !check_run(name, expected, &places, options);
    }
    buffer_free(&text);
    if (played == 0)
        return report_error(&report, path, 0, "it lists no such run");
    printf("%d of %d runs give the right states, pictures and sound\n", played - wrong, played);
    return wrong == 0;
}
