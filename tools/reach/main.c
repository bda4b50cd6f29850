/* handhold-reach: measures, by playing, how far and how high the moves go. */
#include "base/options.h"
#include "content/loaded_level.h"
#include "content/tuning_layers.h"
#include "reach/chart.h"

#include <stdlib.h>

enum {
    OPTION_OUTPUT,
    OPTION_TUNING,
    OPTION_SET,
    OPTION_DATA,
};

static const option_t option_table[] = {
    [OPTION_OUTPUT] = {"-o", "OUT.svg", "draw the chart, as well as printing the table"},
    [OPTION_TUNING] = {"--tuning", "FILE", "read changes to the tuning from an INI file"},
    [OPTION_SET] = {"--set", "section.key=value", "change one key of the tuning; may be repeated"},
    [OPTION_DATA] = {"--data", "DIR", "the folder of the game's data"},
};

static bool publish(const reach_t *reaches, const tuning_t *tuning, const char *output,
                    report_t *report)
{
    buffer_t table = {0}, svg = {0};
    chart_list(reaches, &table);
    chart_draw(reaches, tuning, &svg);
    bool done = !table.failed && !svg.failed;
    if (done)
        fputs((const char *)table.data, stdout);
    else
        report_error(report, "handhold-reach", 0, "out of memory");
    done = done && (!output || file_write(output, svg.data, svg.size, report));
    buffer_free(&table);
    buffer_free(&svg);
    return done;
}

static bool make_chart(const places_t *places, const tuning_t *tuning, const char *output,
                       report_t *report)
{
    static materials_t materials;
    char path[FILE_MAX_PATH];
    if (!file_path(path, "%s/%s", places->data, MATERIALS_FILE))
        return report_error(report, places->data, 0, "the folder's name is too long");
    reach_t *reaches = calloc((size_t)feat_count, sizeof *reaches);
    if (!reaches)
        return report_error(report, "handhold-reach", 0, "out of memory");
    bool done = materials_load(&materials, path, report);
    for (int i = 0; done && i < feat_count; i++)
        done = feat_measure(&feats[i], tuning, &materials, &reaches[i], report);
    done = done && publish(reaches, tuning, output, report);
    free(reaches);
    return done;
}

int main(int argc, char **argv)
{
    (void)argc;
    options_t options = {"handhold-reach", "[OPTIONS]", option_table, COUNT_OF(option_table),
                         .next = argv + 1};
    const char *sets[OPTIONS_MAX_REPEATS], *output = NULL, *data = NULL;
    tuning_request_t request = {.sets = sets};
    for (int option; (option = options_next(&options)) != OPTION_END;) {
        if (option == OPTION_OUTPUT)
            options_keep(&options, &output);
        else if (option == OPTION_TUNING)
            options_keep(&options, &request.file);
        else if (option == OPTION_DATA)
            options_keep(&options, &data);
        else if (option == OPTION_WORD)
            options_fail(&options, "`%s` is not an option", options.value);
        else
            options_append(&options, sets, &request.set_count);
    }

    report_t report = {0};
    places_t places;
    tuning_t tuning;
    return places_find_data(&places, data, &report) &&
                   tuning_read_all(&tuning, &places, &request, &report) &&
                   make_chart(&places, &tuning, output, &report)
               ? STATUS_OK
               : STATUS_BAD_INPUT;
}
