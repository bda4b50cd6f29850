/* The player's go at a level: what counts as a time, and what is saved when. */
#include "game/game.h"

#include <string.h>

enum {
    BOOKMARK_TICKS = TICKS_PER_SECOND,
    RUMBLE_LIGHT = 90,
    RUMBLE_HARD = 255,
};

#define RUMBLE_LANDING_SPEED F16(420)

static bool has_assists(const settings_t *settings)
{
    return settings->endless_energy || settings->game_speed < FULL_GAME_SPEED;
}

league_t attempt_league(const handhold_t *game)
{
    return (league_t){tuning_is_standard(&game->tuning) ? 0 : tuning_hash(&game->tuning) | 1,
                      has_assists(&game->settings)};
}

static tuning_t tuning_in_effect(const handhold_t *game)
{
    tuning_t tuning = game->tuning;
    settings_apply(&game->settings, &tuning);
    return tuning;
}

void attempt_choose_ghost(handhold_t *game)
{
    bool found = game_load_run(game, &game->ghost, &game->play.course->listing,
                               (ghost_choice_t)game->settings.ghost);
    game->play.ghost = found ? &game->ghost : NULL;
}

static void look_up_best(handhold_t *game)
{
    const course_t *course = game->play.course;
    attempt_t *attempt = &game->attempt;
    const record_t *record =
        records_find(&game->records, course->listing.name, attempt->standing.league);
    attempt->best = record && record->level_hash == course->hash ? *record : (record_t){0};
    attempt->best_height = attempt->saved_height = record ? record->best_height : 0;
}

static void start(handhold_t *game)
{
    play_t *play = &game->play;
    play->tuning = tuning_in_effect(game);
    play->recording = &game->recording;
    attempt_choose_ghost(game);
    play_restart(play);
    game->attempt = (attempt_t){
        .standing = {attempt_league(game), true, play->sim.player.position},
        .can_be_watched = true,
    };
    if (game->debug)
        memset(game->debug, 0, sizeof *game->debug);
    game->cut = true;
}

void attempt_start(handhold_t *game)
{
    start(game);
    look_up_best(game);
    game_save_bookmark(game);
}

void attempt_resume(handhold_t *game)
{
    start(game);
    game_load_bookmark(game);
    game->attempt.standing.league.assisted |= attempt_league(game).assisted;
    look_up_best(game);
    const char *name = game->play.course->listing.name;
    if (strcmp(game->records.last_level, name) != 0) {
        (void)snprintf(game->records.last_level, sizeof game->records.last_level, "%s", name);
        game_save_records(game);
    }
}

void attempt_take_settings(handhold_t *game)
{
    tuning_t tuning = tuning_in_effect(game);
    game->attempt.can_be_watched &= memcmp(&tuning, &game->play.tuning, sizeof tuning) == 0;
    game->play.tuning = tuning;
}

void attempt_carry_on(handhold_t *game)
{
    play_t *play = &game->play;
    play->tuning = tuning_in_effect(game);
    play->ghost = NULL;
    sim_reload(&play->sim, &play->course->level, &play->tuning);
    play_jump_cut(play);
    game->attempt =
        (attempt_t){.standing = {attempt_league(game), false, play->sim.player.position}};
    if (game->debug)
        game->debug->history_count = 0;
    game->cut = true;
}

void attempt_mark_assisted(handhold_t *game)
{
    play_jump_cut(&game->play);
    game->attempt.standing.league.assisted = true;
    game->attempt.finished_ticks = 0;
    look_up_best(game);
}

/* A time on an older version of the level gives way to any time on this one. */
static void update_record(handhold_t *game)
{
    const course_t *course = game->play.course;
    const race_t *race = &game->play.sim.race;
    attempt_t *attempt = &game->attempt;
    record_t *record =
        records_find_or_add(&game->records, course->listing.name, attempt->standing.league);
    if (!record)
        return;
    if (record->collectable_count != race->collectable_count)
        record->collected = 0;
    record->collected |= race->collected;
    record->collectable_count = race->collectable_count;
    record->best_height = int_max(record->best_height, attempt->best_height);
    attempt->saved_height = record->best_height;
    if (race->events & RACE_FINISHED)
        attempt->is_new_best =
            record->ticks == 0 || record->level_hash != course->hash || race->ticks < record->ticks;
    if (race->events & RACE_FINISHED && attempt->is_new_best) {
        record->level_hash = course->hash;
        record->ticks = int_max(race->ticks, 1);
        record->split_count = race->split_count;
        memcpy(record->splits, race->splits, sizeof record->splits);
        if (game->play.recording_is_whole)
            game_save_ghost(game);
    }
    game_save_records(game);
}

static void follow_climb(handhold_t *game)
{
    const sim_t *sim = &game->play.sim;
    attempt_t *attempt = &game->attempt;
    const level_t *level = &game->play.course->level;
    if (state_is_grounded(sim->player.state))
        attempt->best_height =
            int_max(attempt->best_height, race_height(level, sim->player.position.z));

    /* The refuge is the first place stood on in the highest zone so far. */
    if (sim->race.zone != ENTITY_NONE && sim->player.state == STATE_GROUND) {
        const box_t *zone = &level->entities.items[sim->race.zone].bounds;
        if (attempt->standing.refuge.z < zone->min.z - FIX_ONE &&
            box_contains(zone, vec3_raised(sim->player.position, FIX_ONE)))
            attempt->standing.refuge = sim->player.position;
    }
    if (sim->ticks % BOOKMARK_TICKS == 0 || sim->race.events & RACE_FINISHED)
        game_save_bookmark(game);
}

static uint8_t rumble_of(const sim_t *sim)
{
    const player_t *player = &sim->player;
    if (player->events & EVENT_STAGGER || sim->race.events & RACE_FINISHED)
        return RUMBLE_HARD;
    bool jolted = (player->events & EVENT_LAND && player->landing_speed > RUMBLE_LANDING_SPEED) ||
                  player->state == STATE_HOOK;
    return jolted ? RUMBLE_LIGHT : 0;
}

void attempt_tick(handhold_t *game, const input_t *input)
{
    play_t *play = &game->play;
    attempt_t *attempt = &game->attempt;
    const settings_t *settings = &game->settings;
    if (!attempt->standing.league.assisted && !play->sim.race.finished && has_assists(settings)) {
        attempt->standing.league.assisted = true;
        look_up_best(game);
    }
    if (game->debug)
        debug_remember(game->debug, &play->sim);
    play->probes = game->debug ? &game->debug->probes : NULL;
    play_tick(play, input);
    play->probes = NULL;
    sound_follow(&game->sound, play);
    if (settings->rumble)
        game->status.rumble = (uint8_t)int_max(game->status.rumble, rumble_of(&play->sim));

    uint32_t events = play->sim.race.events;
    if (game->card.continuous)
        follow_climb(game);
    bool is_higher =
        play->sim.ticks % BOOKMARK_TICKS == 0 && attempt->best_height > attempt->saved_height;
    if (attempt->standing.ranked && (events & (RACE_FINISHED | RACE_COLLECTED) || is_higher))
        update_record(game);
    if (events & RACE_FINISHED) {
        attempt->can_be_watched &= play->recording_is_whole;
        play->recording_is_whole = false;
    }
    attempt->finished_ticks += play->sim.race.finished && attempt->finished_ticks < INT32_MAX;
}
