/* handhold-pace: judges how a recorded run spends its time. docs/routes.md explains the figures. */
#include "base/options.h"
#include "content/input_files.h"
#include "content/loaded_level.h"

#define STANDING F16(20)

enum {
    OPTION_GOLD,
    OPTION_LIST,
    OPTION_DATA
};

static const option_t option_table[] = {
    [OPTION_GOLD] = {"--gold", "FILE.run", "a faster run of the same level, to compare"},
    [OPTION_LIST] = {"--list", NULL, "list each stretch of plain running of half a second or more"},
    [OPTION_DATA] = {"--data", "DIR", "the game's data folder"},
};

typedef struct {
    int32_t now, longest, total;
} stretches_t;

typedef struct {
    stretches_t plain, riding, waiting;
    int32_t ticks, stars;
} pace_t;

static void count(stretches_t *stretches, bool goes_on)
{
    stretches->now = goes_on ? stretches->now + 1 : 0;
    stretches->longest = int_max(stretches->longest, stretches->now);
    stretches->total += goes_on;
}

static void note_tick(pace_t *pace, const sim_t *sim, bool lists)
{
    const player_t *player = &sim->player;
    const bool is_afoot = player->state == STATE_GROUND && !sim->race.finished;
    const bool is_riding = player->ride.mover != MOVER_NONE, is_plain = is_afoot && !is_riding;
    if (lists && !is_plain && pace->plain.now >= TICKS_PER_SECOND / 2)
        printf("plain for %d until tick %d, at %d %d %d\n", (int)pace->plain.now, (int)sim->ticks,
               fix16_to_int(player->position.x), fix16_to_int(player->position.y),
               fix16_to_int(player->position.z));
    count(&pace->plain, is_plain);
    count(&pace->riding, is_afoot && is_riding);
    count(&pace->waiting, is_plain && vec3_length(player->velocity) < STANDING);
}

static bool replay(const run_t *run, const char *path, const level_t *level, bool lists,
                   pace_t *pace, report_t *report)
{
    sim_t sim;
    sim_start(&sim, level, &run->tuning);
    for (int32_t tick = 0; tick < run->ticks; tick++) {
        if (!run_replay_tick(run, &sim, level))
            return run_report_astray(run, path, &sim, level, &run->tuning, report);
        if (sim.race.ticks > 0)
            note_tick(pace, &sim, lists);
    }
    pace->ticks = sim.race.ticks;
    pace->stars = sim.race.collected;
    return (sim.race.finished && sim.race.ticks > 0) ||
           report_error(report, path, 0, "the run does not finish");
}

static bool measure(const char *path, const places_t *places, bool lists, pace_t *pace,
                    report_t *report)
{
    run_t run;
    loaded_level_t *loaded = run_load_with_level(&run, path, NULL, places, report);
    if (!loaded)
        return false;
    const bool measured = replay(&run, path, &loaded->level, lists, pace, report);
    loaded_level_free(loaded);
    run_free(&run);
    return measured;
}

static double seconds(int32_t ticks)
{
    return (double)ticks / TICKS_PER_SECOND;
}

int main(int argc, char **argv)
{
    (void)argc;
    options_t options = {"handhold-pace", "[OPTIONS] FILE.run", option_table,
                         COUNT_OF(option_table), .next = argv + 1};
    const char *path = NULL, *gold_path = NULL, *data = NULL;
    bool lists = false;
    for (int option; (option = options_next(&options)) != OPTION_END;) {
        if (option == OPTION_LIST)
            lists = true;
        else if (option != OPTION_WORD)
            options_keep(&options, option == OPTION_GOLD ? &gold_path : &data);
        else if (path)
            options_fail(&options, "give one run");
        else
            path = options.value;
    }
    if (!path)
        options_fail(&options, "give a run");

    report_t report = {0};
    places_t places;
    pace_t pace = {0}, gold = {0};
    if (!places_find_data(&places, data, &report) ||
        !measure(path, &places, lists, &pace, &report) ||
        (gold_path && !measure(gold_path, &places, false, &gold, &report)))
        return STATUS_BAD_INPUT;
    printf("time=%.2f plain=%.1f longest_plain=%.2f riding=%.1f longest_wait=%.2f stars=%d",
           seconds(pace.ticks), 100.0 * pace.plain.total / pace.ticks, seconds(pace.plain.longest),
           100.0 * pace.riding.total / pace.ticks, seconds(pace.waiting.longest), (int)pace.stars);
    if (gold_path)
        printf(" gold_time=%.2f gold_share=%.1f", seconds(gold.ticks),
               100.0 * gold.ticks / pace.ticks);
    printf("\n");
    return STATUS_OK;
}
