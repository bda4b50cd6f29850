#include "play/attempt.h"

#include "save/chart.h"
#include "save/ghosts.h"

#include <string.h>

/* A checkpoint is saved as it is reached only when there is this much to lose. */
#define WORTH_KEEPING_TICKS (60 * TICKS_PER_SECOND)

static tuning_t tuning_in_effect(const attempt_t *attempt)
{
    const home_t *home = attempt->home;
    tuning_t tuning = tuning_over_level(&home->tuning, &attempt->play->loaded->tuning);
    settings_apply(&home->settings, &tuning);
    return tuning;
}

static record_key_t key_in(const attempt_t *attempt, league_t league)
{
    const loaded_level_t *loaded = attempt->play->loaded;
    return record_key(&loaded->listing, league, loaded->hash);
}

static progress_t *visit(const attempt_t *attempt, league_t league)
{
    home_t *home = attempt->home;
    return records_visit(&home->records, attempt->play->loaded, league, &home->tuning);
}

static bool has_ghost_for(const attempt_t *attempt, const record_key_t *key)
{
    return attempt->runs->ghost_choice == attempt->home->settings.ghost &&
           memcmp(&attempt->runs->ghost_key, key, sizeof *key) == 0;
}

static void choose_ghost(attempt_t *attempt)
{
    attempt_runs_t *runs = attempt->runs;
    home_t *home = attempt->home;
    record_key_t key = key_in(attempt, home_league(home));
    if (!has_ghost_for(attempt, &key)) {
        runs->ghost_key = key;
        runs->ghost_choice = home->settings.ghost;
        (void)visit(attempt, key.league);
        runs->ghost_is_best =
            runs->ghost_choice == GHOST_BEST ||
            (runs->ghost_choice == GHOST_GOLD &&
             !chart_gold_is_open(home, &attempt->play->loaded->listing, attempt->card));
        (void)home_read_ghost(home, &runs->ghost,
                              runs->ghost_is_best ? GHOST_BEST : (ghost_choice_t)runs->ghost_choice,
                              &attempt->play->loaded->listing, &key);
    }
    attempt->play->ghost = runs->ghost.ticks > 0 ? &runs->ghost : NULL;
}

static void look_up_best(attempt_t *attempt)
{
    const records_t *records = &attempt->home->records;
    record_key_t key = key_in(attempt, attempt->standing.league);
    const progress_t *progress = visit(attempt, key.league);
    const record_t *record = records_find(records, &key);
    attempt->best = record ? *record : (record_t){0};
    attempt->has_earlier_times = records_find_earlier(records, &key, 0) != NULL;
    attempt->gold_was_open =
        chart_gold_is_open(attempt->home, &attempt->play->loaded->listing, attempt->card);
    attempt->best_height = progress ? progress->best_height : 0;
}

/* Forgets the last attempt, and takes the simulation as it is. */
static void begin(attempt_t *attempt)
{
    const sim_t *sim = &attempt->play->sim;
    *attempt = (attempt_t){attempt->play,
                           attempt->home,
                           attempt->card,
                           attempt->runs,
                           .standing = standing_start(sim, home_league(attempt->home)),
                           .autosave.held_top = INT32_MIN};
    attempt->was_tuned = attempt->standing.league.tuning != 0;
    lessons_restart(&attempt->runs->lessons);
    stage_extras(attempt->play->stage)->guide = NULL;
}

static void restart(attempt_t *attempt)
{
    play_t *play = attempt->play;
    play->tuning = tuning_in_effect(attempt);
    play->recording = &attempt->runs->recording;
    play_restart(play);
    begin(attempt);
    choose_ghost(attempt);
    attempt->can_be_watched = true;
}

/* A climb that has been tuned on the way must not take the place of the standard one. */
static void save_bookmark(attempt_t *attempt)
{
    const play_t *play = attempt->play;
    const standing_t *standing = &attempt->standing;
    if (!attempt->card->continuous || attempt->spares_bookmark ||
        (attempt->was_tuned && standing->league.tuning == 0))
        return;
    bookmark_t bookmark;
    bookmark_make(&bookmark, &play->sim, standing, play->loaded, &play->tuning);
    home_save_bookmark(attempt->home, &play->loaded->listing, &bookmark);
    autosave_mark(&attempt->autosave, &play->sim, standing);
}

static bool has_checkpoint(const attempt_t *attempt)
{
    const race_t *race = &attempt->play->sim.race;
    return !race->finished && (race->split_count > 0 || attempt->has_skipped);
}

/* A race's bookmark is what a fall would leave. With no checkpoint, it is marked as finished. */
static void save_checkpoint(attempt_t *attempt)
{
    const play_t *play = attempt->play;
    if (attempt->card->continuous || attempt->spares_bookmark ||
        (!has_checkpoint(attempt) && !attempt->runs->checkpoint_is_kept))
        return;
    sim_t sim = play->sim;
    bookmark_t bookmark;
    sim_place(&sim, &play->loaded->level, &play->tuning, sim.race.respawn_at, sim.race.respawn_yaw);
    bookmark_make(&bookmark, &sim, &attempt->standing, play->loaded, &play->tuning);
    attempt->runs->checkpoint_is_kept = has_checkpoint(attempt);
    bookmark.finished = !has_checkpoint(attempt);
    home_save_bookmark(attempt->home, &play->loaded->listing, &bookmark);
}

/* True if the stars or the height are news to the records. */
static bool note_progress(attempt_t *attempt)
{
    const standing_t *standing = &attempt->standing;
    const play_t *play = attempt->play;
    record_key_t key = key_in(attempt, standing->league);
    progress_t *progress = records_find_progress(&attempt->home->records, &key);
    if ((!standing->ranked && !attempt->has_skipped) || !progress)
        return false;
    bool new_stars = stars_add(&progress->stars, &play->loaded->level, &play->sim.race.marks);
    bool is_higher = attempt->card->continuous && standing->best_height > progress->best_height;
    if (new_stars) {
        int32_t before = progress->collected;
        progress->collected = stars_mark(&progress->stars, &play->loaded->level, &(marks_t){0});
        attempt->runs->new_stars += progress->collected - before;
    }
    progress->best_height = is_higher ? standing->best_height : progress->best_height;
    return new_stars || is_higher;
}

void attempt_save(attempt_t *attempt)
{
    if (autosave_is_stale(&attempt->autosave, &attempt->play->sim, &attempt->standing))
        save_bookmark(attempt);
    if (attempt->play->sim.race.ticks > 0 || attempt->has_skipped)
        save_checkpoint(attempt);
    if (note_progress(attempt))
        home_save_records(attempt->home);
}

void attempt_start(attempt_t *attempt)
{
    if (note_progress(attempt))
        home_save_records(attempt->home);
    restart(attempt);
    look_up_best(attempt);
    save_bookmark(attempt);
}

static void open_bookmark(attempt_t *attempt)
{
    play_t *play = attempt->play;
    bookmark_t bookmark;
    file_status_t status = home_read_bookmark(attempt->home, &play->loaded->listing, &bookmark);
    attempt->spares_bookmark = status == FILE_UNREADABLE;
    bool is_wanted = status == FILE_READ && !bookmark.finished;
    if (!attempt->card->continuous) {
        attempt->runs->checkpoint_is_kept = is_wanted;
        is_wanted = is_wanted && attempt->runs->continues &&
                    bookmark_is_exact(&bookmark, play->loaded, &attempt->home->tuning);
        attempt->has_skipped = is_wanted && attempt->card->lessons && !bookmark.standing.ranked;
    }
    if (is_wanted) {
        bookmark_resume(&bookmark, &play->sim, &attempt->standing, play->loaded,
                        &attempt->home->tuning);
        attempt->standing.league.assisted |= home_league(attempt->home).assisted;
        play_jump_cut(play);
    }
    autosave_mark(&attempt->autosave, &play->sim, &attempt->standing);
}

static void read_lessons(attempt_t *attempt)
{
    lessons_t *lessons = &attempt->runs->lessons;
    const loaded_level_t *loaded = attempt->play->loaded;
    run_free(&lessons->guide);
    if (attempt->card->lessons)
        (void)ghosts_load_guide(&lessons->guide, &attempt->home->places, &loaded->listing,
                                &attempt->home->faults);
    lessons_plan(lessons, &loaded->level);
}

void attempt_resume(attempt_t *attempt)
{
    records_t *records = &attempt->home->records;
    record_key_t key = key_in(attempt, home_league(attempt->home));
    const progress_t *known = records_find_progress(records, &key);
    bool is_news = !known || known->key.level_hash != key.level_hash;
    attempt->runs->ghost_key = (record_key_t){0};
    attempt->runs->new_stars = 0;
    read_lessons(attempt);
    restart(attempt);
    open_bookmark(attempt);
    attempt->runs->continues = false;
    look_up_best(attempt);

    const char *name = attempt->play->loaded->listing.name;
    is_news |= note_progress(attempt) || strcmp(records->last_level, name) != 0;
    (void)snprintf(records->last_level, sizeof records->last_level, "%s", name);
    if (is_news)
        home_save_records(attempt->home);
}

void attempt_carry_on(attempt_t *attempt)
{
    play_t *play = attempt->play;
    bool was_tuned = attempt->was_tuned, spares_bookmark = attempt->spares_bookmark;
    play->tuning = tuning_in_effect(attempt);
    play->ghost = NULL;
    sim_reload(&play->sim, &play->loaded->level, &play->tuning);
    play_jump_cut(play);
    lessons_plan(&attempt->runs->lessons, &play->loaded->level);
    begin(attempt);
    attempt->standing.ranked = false;
    attempt->was_tuned |= was_tuned;
    attempt->spares_bookmark = spares_bookmark;
}

void attempt_take_changes(attempt_t *attempt)
{
    play_t *play = attempt->play;
    if (home_league(attempt->home).tuning != attempt->standing.league.tuning) {
        attempt_save(attempt);
        attempt_carry_on(attempt);
        return;
    }
    tuning_t tuning = tuning_in_effect(attempt);
    attempt->can_be_watched &= memcmp(&tuning, &play->tuning, sizeof tuning) == 0;
    play->tuning = tuning;
    if (attempt->runs->ghost_choice != attempt->home->settings.ghost)
        choose_ghost(attempt);
}

static void turn_assisted(attempt_t *attempt)
{
    attempt->standing.league.assisted = true;
    look_up_best(attempt);
}

void attempt_mark_assisted(attempt_t *attempt)
{
    play_jump_cut(attempt->play);
    attempt->finished_ticks = attempt->speed_credit = 0;
    turn_assisted(attempt);
}

/* That is what practice mode does, and counts the same. The moment that the player is at anyway
 * costs nothing: front ends load one when they start. */
void attempt_go_to(attempt_t *attempt, const bookmark_t *bookmark)
{
    play_t *play = attempt->play;
    sim_t sim;
    standing_t standing;
    bookmark_resume(bookmark, &sim, &standing, play->loaded, &attempt->home->tuning);
    if (memcmp(&sim, &play->sim, sizeof sim) == 0)
        return;
    play->sim = sim;
    attempt->standing = standing;
    attempt->is_new_best = attempt->can_be_watched = false;
    attempt_mark_assisted(attempt);
}

bool attempt_is_learning(const attempt_t *attempt)
{
    bool has_time = attempt->best.ticks > 0 || attempt->has_earlier_times;
    return attempt->card->lessons && !attempt->play->sim.race.finished &&
           (!has_time || attempt->has_skipped);
}

void attempt_go_back(attempt_t *attempt)
{
    play_t *play = attempt->play;
    const race_t *race = &play->sim.race;
    sim_place(&play->sim, &play->loaded->level, &play->tuning, race->respawn_at, race->respawn_yaw);
    play_jump_cut(play);
    lessons_miss(&attempt->runs->lessons);
}

void attempt_skip_to(attempt_t *attempt, int32_t checkpoint)
{
    const entity_t *entity = &attempt->play->loaded->level.entities.items[checkpoint];
    attempt->play->sim.race.respawn_at = entity->origin;
    attempt->play->sim.race.respawn_yaw = entity->yaw;
    attempt->play->ghost = NULL;
    attempt->standing.ranked = false;
    attempt->has_skipped = true;
    attempt_go_back(attempt);
    save_checkpoint(attempt);
}

static void teach(attempt_t *attempt, const input_t *input)
{
    play_t *play = attempt->play;
    lessons_t *lessons = &attempt->runs->lessons;
    stage_extras_t *extras = stage_extras(play->stage);
    const bool teaches = lessons->count > 0 && attempt->home->settings.hints;
    attempt->has_just_learnt = teaches && lessons_tick(lessons, &play->sim, input);
    extras->guide = teaches && lessons_show_guide(lessons) ? &lessons->guide : NULL;
    extras->guide_tick = (uint32_t)lessons->guide_tick;
    if (teaches && lessons->current && (attempt->has_just_learnt || lessons_are_waiting(lessons)))
        hud_hold_hint(&play->hud, lessons->current->hint,
                      attempt->has_just_learnt ? HINT_IS_DONE
                      : extras->guide          ? HINT_IS_SHOWN
                                               : HINT_IS_PLAIN);
}

static void note_time(attempt_t *attempt)
{
    const race_t *race = &attempt->play->sim.race;
    attempt_runs_t *runs = attempt->runs;
    home_t *home = attempt->home;
    record_t record = {.key = key_in(attempt, attempt->standing.league),
                       .ticks = int_max(race->ticks, 1),
                       .split_count = race->split_count};
    memcpy(record.splits, race->splits, sizeof record.splits);
    attempt->is_new_best = records_offer(&home->records, &record);
    if (!attempt->is_new_best || !attempt->play->recording_is_whole)
        return;
    ghosts_save(home->saver, &home->places, &record.key, &runs->recording);
    if (listing_is_seeded(&attempt->play->loaded->listing))
        ghosts_thin_seeded(home->saver, &home->places, &home->records);
    if (runs->ghost_is_best && has_ghost_for(attempt, &record.key)) {
        attempt->play->ghost = NULL;
        (void)run_copy(&runs->ghost, &runs->recording, &home->faults);
    }
}

void attempt_tick(attempt_t *attempt, const input_t *input)
{
    play_t *play = attempt->play;
    const race_t *race = &play->sim.race;
    if (!attempt->standing.league.assisted && !race->finished &&
        settings_assist(&attempt->home->settings))
        turn_assisted(attempt);
    play_tick(play, input);
    teach(attempt, input);
    standing_follow(&attempt->standing, &play->sim, &play->loaded->level);
    if (attempt->card->continuous && autosave_tick(&attempt->autosave, &play->sim))
        save_bookmark(attempt);

    if (race->events & RACE_RESPAWNED)
        attempt->speed_credit = -FALL_PAUSE_TICKS * FULL_GAME_SPEED;

    bool has_finished = race->events & RACE_FINISHED;
    if (has_finished || (race->events & RACE_CHECKPOINT &&
                         (attempt->card->lessons || race->ticks > WORTH_KEEPING_TICKS)))
        save_checkpoint(attempt);
    if (has_finished && attempt->standing.ranked)
        note_time(attempt);
    if (race->events & (RACE_FINISHED | RACE_COLLECTED) &&
        (note_progress(attempt) || (has_finished && attempt->is_new_best)))
        home_save_records(attempt->home);
    if (has_finished) {
        stage_extras(play->stage)->is_best_time = attempt->is_new_best;
        attempt->can_be_watched &= play->recording_is_whole;
        play->recording_is_whole = false;
    }
    attempt->finished_ticks += race->finished && attempt->finished_ticks < INT32_MAX;
}
