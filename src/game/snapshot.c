/* Save states. One holds the level's name and the simulation; the picture and the sound follow from
 * those. A snapshot from outside play, of the title or a replay, holds neither. */
#include "base/stored.h"
#include "game/screens.h"

#include <string.h>

#define NAME "save state"

static const stored_format_t FORMAT = {.magic = "HHST", .noun = NAME, .version = 1};

enum {
    IS_PLAY = 1 << 0,
    IS_PAUSED = 1 << 1,
    IS_RANKED = 1 << 2,
    AIM_LATCHED = 1 << 3,
    LOOKS_PAIRED = 1 << 4,
};

/* All words, in the order in which they are stored. */
typedef struct {
    uint32_t flags;
    uint32_t league_tuning;
    vec3_t refuge;
    int32_t finished_ticks, speed_credit;
    uint32_t held, spent, unread;
} facts_t;

_Static_assert(STORED_HEADER_BYTES + sizeof(facts_t) + LISTING_NAME_SIZE + sizeof(uint32_t) +
                       sizeof(sim_t) <=
                   HANDHOLD_SNAPSHOT_BYTES,
               "a snapshot must fit its fixed size");

static facts_t facts_of(const handhold_t *game)
{
    const attempt_t *attempt = &game->attempt;
    const controls_t *controls = &game->controls;
    return (facts_t){
        .flags = IS_PLAY | (game->depth > 1 ? IS_PAUSED : 0U) |
                 (attempt->standing.ranked ? IS_RANKED : 0U) |
                 (controls->aim_latched ? AIM_LATCHED : 0U) |
                 (controls->looks_paired ? LOOKS_PAIRED : 0U),
        .league_tuning = attempt->standing.league.tuning,
        .refuge = attempt->standing.refuge,
        .finished_ticks = attempt->finished_ticks,
        .speed_credit = attempt->speed_credit,
        .held = controls->held,
        .spent = controls->spent,
        .unread = controls->unread,
    };
}

static void put_play(const handhold_t *game, buffer_t *file)
{
    facts_t facts = facts_of(game);
    buffer_put_words(file, &facts, sizeof facts);
    const char *level = game->play.course->listing.name;
    buffer_put(file, level, strlen(level));
    buffer_grow(file, LISTING_NAME_SIZE - strlen(level));
    bookmark_put_sim(&game->play, file);
}

bool handhold_snapshot(const handhold_t *game, uint8_t snapshot[HANDHOLD_SNAPSHOT_BYTES])
{
    buffer_t file = {0};
    stored_begin(&file, &FORMAT);
    if (game_is_under(game, &play_screen))
        put_play(game, &file);
    buffer_grow(&file, HANDHOLD_SNAPSHOT_BYTES - file.size);
    stored_end(&file);
    bool whole = !file.failed;
    if (whole)
        memcpy(snapshot, file.data, HANDHOLD_SNAPSHOT_BYTES);
    buffer_free(&file);
    return whole;
}

static bool take_facts(reader_t *body, facts_t *facts)
{
    reader_words(body, facts, sizeof *facts);
    return vec3_is_near(facts->refuge, VEC3_ZERO, LEVEL_EXTENT * FIX_ONE) &&
           facts->finished_ticks >= 0 && facts->speed_credit >= 0 &&
           facts->speed_credit < FULL_GAME_SPEED &&
           (facts->held | facts->spent | facts->unread) < HANDHOLD_BIT(HANDHOLD_BUTTON_COUNT);
}

static bool take_sim(const handhold_t *game, reader_t *body, course_t *course, sim_t *sim,
                     report_t *report)
{
    play_t trial = {.course = course, .tuning = game->tuning};
    play_restart(&trial);
    bool fits = bookmark_take_sim(body, &trial);
    *sim = trial.sim;
    return fits || report_error(report, NAME, 0,
                                "it does not fit %s; the level, the physics or the runner's size "
                                "has changed since it was made",
                                course->listing.name);
}

/* A file that the game was started with may be in no catalogue. */
static bool find_level(const handhold_t *game, const char *level, listing_t *listing,
                       report_t *report)
{
    const char *first = game->options.level;
    if (first && strcmp(path_name(first), level) == 0)
        return catalogue_find(listing, &game->places, first, report);
    return catalogue_find_listed(listing, &game->places, level) ||
           report_error(report, NAME, 0, "its level '%s' was not found", level);
}

/* The old level stays until the simulation is known to fit the new one. */
static bool change_level(handhold_t *game, reader_t *body, const char *level, sim_t *sim,
                         report_t *report)
{
    listing_t listing;
    if (!find_level(game, level, &listing, report))
        return false;
    load_result_t loaded = {
        .course = course_load(&listing, &game->places, &(compile_options_t){0}, report)};
    if (loaded.course && take_sim(game, body, loaded.course, sim, report))
        loaded.stage = play_create_stage(loaded.course, &game->places, &game->format, report);
    if (!loaded.stage) {
        course_free(loaded.course);
        return false;
    }
    if (game_is_under(game, &play_screen))
        game_save_bookmark(game);
    game_close_level(game);
    game->watch.stamps[WATCH_LEVEL] = path_stamp(listing.path);
    (void)card_load(&game->card, &listing, &game->places, report);
    game_enter_level(game, &loaded, PURPOSE_PLAY);
    return true;
}

/* Leaves the player at play in `level`, and gives the snapshot's simulation. */
static bool reach_level(handhold_t *game, reader_t *body, const char *level, sim_t *sim,
                        report_t *report)
{
    course_t *course = game->play.course;
    if (!course || strcmp(course->listing.name, level) != 0)
        return change_level(game, body, level, sim, report);
    if (!take_sim(game, body, course, sim, report))
        return false;
    if (!game_is_under(game, &play_screen))
        game_open_level(game, &course->listing, PURPOSE_PLAY);
    return true;
}

/* Going to another moment is what practice mode does, and counts the same. A state of the moment
 * that the player is at anyway costs nothing: front ends load one when they start. */
static void go_to_moment(handhold_t *game, const facts_t *facts, const sim_t *sim)
{
    attempt_t *attempt = &game->attempt;
    if (memcmp(sim, &game->play.sim, sizeof *sim) != 0) {
        game->play.sim = *sim;
        attempt->standing.league.tuning = attempt_league(game).tuning;
        attempt->standing.ranked =
            facts->flags & IS_RANKED && facts->league_tuning == attempt->standing.league.tuning;
        attempt->standing.refuge = facts->refuge;
        attempt->is_new_best = attempt->can_be_watched = false;
        attempt->split_page = 0;
        attempt_mark_assisted(game);
        attempt->finished_ticks = sim->race.finished ? facts->finished_ticks : 0;
        attempt->speed_credit = facts->speed_credit;
        if (game->debug)
            game->debug->history_count = 0;
        game->cut = true;
    }
    attempt->select_ticks = 0;
    game_show(game, &play_screen);
    if (facts->flags & IS_PAUSED)
        game_push(game, &pause_screen);
    game->controls.held = facts->held;
    game->controls.spent = facts->spent;
    game->controls.unread = facts->unread;
    game->controls.aim_latched = facts->flags & AIM_LATCHED;
    game->controls.looks_paired = facts->flags & LOOKS_PAIRED;
}

static bool restore(handhold_t *game, const uint8_t *snapshot, size_t size, report_t *report)
{
    stored_t stored;
    if (!stored_open(&stored, &FORMAT, NAME, snapshot, size, report))
        return false;
    facts_t facts;
    bool sound = take_facts(&stored.body, &facts);
    const char *level = (const char *)reader_take(&stored.body, LISTING_NAME_SIZE);
    if (!sound || !level || level[LISTING_NAME_SIZE - 1] != 0)
        return report_error(report, NAME, 0, "this save state is damaged");

    if (!(facts.flags & IS_PLAY)) {
        if (game_is_under(game, &play_screen)) {
            game_save_bookmark(game);
            screen_open_title(game);
        }
        return true;
    }
    sim_t sim;
    if (!reach_level(game, &stored.body, level, &sim, report))
        return false;
    go_to_moment(game, &facts, &sim);
    return true;
}

bool handhold_restore(handhold_t *game, const uint8_t *snapshot, size_t size,
                      char error[HANDHOLD_ERROR_SIZE])
{
    report_t report = {.quiet = true};
    bool restored = restore(game, snapshot, size, &report);
    (void)snprintf(error, HANDHOLD_ERROR_SIZE, "%s", restored ? "" : report.first_error);
    return restored;
}
