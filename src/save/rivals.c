#include "save/rivals.h"

#include "base/name.h"
#include "content/input_files.h"

#include <stdlib.h>
#include <string.h>

#define RUN_ENDING ".run"

typedef struct {
    buffer_t *rivals;
    const char *folder;
    const char *person; /* whose folder this is, or NULL */
    const terms_t *terms;
    report_t *report;
} search_t;

fairness_t rival_fairness(const run_t *run, const terms_t *terms)
{
    if (run->level_hash != terms->level_hash)
        return RIVAL_HAS_OTHER_LEVEL;
    if (run->physics_version != PHYSICS_VERSION)
        return RIVAL_HAS_OTHER_PHYSICS;
    if (run->flags & RUN_ASSISTED)
        return RIVAL_IS_ASSISTED;
    return run->tuning_is_lost || tuning_league(&run->tuning) != terms->tuning_league
               ? RIVAL_HAS_OTHER_TUNING
               : RIVAL_IS_FAIR;
}

/* Of two levels with one file name, only the folder says which a run of another version is of. */
static bool is_of_level(const run_t *run, const terms_t *terms)
{
    const listing_t *listing = terms->listing;
    char stems[2][FILE_MAX_PATH];
    if (run->level_hash == terms->level_hash)
        return true;
    if (listing->shipped || listing->has_namesake)
        return strcmp(run->level, listing->name) == 0;
    path_stem(stems[0], run->level);
    path_stem(stems[1], listing->name);
    return strchr(run->level, '.') && name_is_same(stems[0], stems[1]);
}

static int compare(const void *first, const void *second)
{
    const rival_t *a = first, *b = second;
    if (a->fairness != b->fairness)
        return (int)a->fairness - (int)b->fairness;
    return a->ticks != b->ticks ? a->ticks - b->ticks : strcmp(a->file, b->file);
}

static void add_run(const search_t *search, const char *path, const char *name)
{
    run_t run;
    if (!run_load(&run, path, search->report))
        return;
    rival_t rival = {.ticks = run.clock_ticks, .fairness = rival_fairness(&run, search->terms)};
    if (!seed_parse(&rival.seed, run.level, DAY_NONE, &(report_t){.quiet = true}))
        rival.seed = (seed_t){0};
    const bool is_wanted =
        search->terms->listing ? is_of_level(&run, search->terms) : rival.seed.kind != SEED_NONE;
    int length = snprintf(rival.file, sizeof rival.file, "%s%s%s",
                          search->person ? search->person : "", search->person ? "/" : "", name);
    if (length >= (int)sizeof rival.file)
        report_error(search->report, path, 0, "its name is too long; shorten it");
    else if (run.flags & RUN_FINISHED && is_wanted)
        buffer_put(search->rivals, &rival, sizeof rival);
    run_free(&run);
}

static void visit(void *context, const char *name)
{
    const search_t *search = context;
    char path[FILE_MAX_PATH];
    if (!file_path(path, "%s/%s", search->folder, name))
        return;
    if (!search->person && folder_exists(path))
        folder_list(path, visit,
                    &(search_t){search->rivals, path, name, search->terms, search->report});
    else if (path_ends_with(name, RUN_ENDING))
        add_run(search, path, name);
}

void rivals_list(buffer_t *rivals, const char *folder, const terms_t *terms, report_t *report)
{
    folder_list(folder, visit, &(search_t){rivals, folder, NULL, terms, report});
    if (rivals->size > 0)
        qsort(rivals->data, BUFFER_COUNT(*rivals, rival_t), sizeof(rival_t), compare);
}

const rival_t *rivals_pick(const buffer_t *rivals, const char *file)
{
    const rival_t *list = BUFFER_ITEMS(*rivals, rival_t), *picked = NULL;
    const size_t person_length = (size_t)(path_name(file) - file);
    for (size_t i = 0; i < BUFFER_COUNT(*rivals, rival_t); i++) {
        if (strcmp(list[i].file, file) == 0)
            return &list[i];
        if (!picked && person_length > 0 && strncmp(list[i].file, file, person_length) == 0)
            picked = &list[i];
    }
    return picked || rivals->size == 0 ? picked : list;
}

void rival_whose(const rival_t *rival, char whose[LISTING_NAME_SIZE])
{
    const char *slash = strchr(rival->file, '/');
    size_t length =
        slash ? (size_t)(slash - rival->file) : strlen(rival->file) - strlen(RUN_ENDING);
    (void)snprintf(whose, LISTING_NAME_SIZE, "%.*s", (int)length, rival->file);
}
