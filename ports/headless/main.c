/* handhold-sim: the game with no display, sound device or clock. */
#include "headless/check.h"
#include "headless/playback.h"

static void print_tuning(job_t *job)
{
    buffer_t text = {0};
    config_print(&tuning_table, &job->play.tuning, &text);
    if (text.failed)
        report_error(&job->report, "--print-tuning", 0, "there is not enough memory");
    else
        (void)fwrite(text.data, 1, text.size, stdout);
    buffer_free(&text);
}

static void list_levels(const job_t *job)
{
    catalogue_t catalogue = {0};
    catalogue_scan(&catalogue, &job->places);
    for (int i = 0; i < catalogue.count; i++)
        (void)puts(catalogue.listings[i].name);
    catalogue_free(&catalogue);
}

int main(int argc, char **argv)
{
    (void)argc;
    static request_t request;
    static job_t job;
    request_parse(&request, argv);
    if (request.check)
        return check_runs(&request.shared.game) ? STATUS_OK : STATUS_BAD_INPUT;
    if (job_begin(&job, &request)) {
        if (request.print_tuning)
            print_tuning(&job);
        else if (request.list_levels)
            list_levels(&job);
        else if (job_open(&job))
            playback_run(&job, job.trace == stdout ? stderr : stdout);
    }
    return job_close(&job) ? STATUS_OK : STATUS_BAD_INPUT;
}
