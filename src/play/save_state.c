#include "play/save_state.h"

#include <string.h>

void save_state_take(const session_t *session, snapshot_t *snapshot)
{
    const attempt_t *attempt = &session->attempt;
    const play_t *play = &session->play;
    if (session->mode != MODE_ATTEMPT)
        return;
    snapshot->flags |= SNAPSHOT_IN_PLAY;
    snapshot->counts.finished_ticks = attempt->finished_ticks;
    snapshot->counts.speed_credit = attempt->speed_credit;
    memcpy(snapshot->level, play->loaded->listing.name, sizeof snapshot->level);
    bookmark_make(&snapshot->bookmark, &play->sim, &attempt->standing, play->loaded, &play->tuning);
    /* Loading one is an assist in any case. */
    snapshot->bookmark.standing.league.assisted = false;
}

/* One of other physics is taken up as a bookmark would be. */
static bool fits(const bookmark_t *bookmark, const loaded_level_t *loaded, const tuning_t *tuning,
                 report_t *report)
{
    return bookmark_is_exact(bookmark, loaded, tuning) ||
           (bookmark->physics_version != PHYSICS_VERSION &&
            bookmark_is_of(bookmark, loaded, tuning)) ||
           report_error(report, SNAPSHOT_NAME, 0,
                        "it does not fit %s; the level or the runner's size has changed since it "
                        "was made",
                        loaded->listing.name);
}

/* A file that the game was started with may be in no catalogue. */
static bool find_level(listing_t *listing, const places_t *places, const char *level,
                       const char *first_level, report_t *report)
{
    if (first_level && strcmp(path_name(first_level), level) == 0)
        return catalogue_find(listing, places, first_level, report);
    return catalogue_find_listed(listing, places, level) ||
           report_error(report, SNAPSHOT_NAME, 0, "its level '%s' was not found", level);
}

/* The old level stays until the snapshot is known to fit the new one. */
static bool change_level(session_t *session, const snapshot_t *snapshot, const char *first_level,
                         report_t *report)
{
    listing_t listing;
    if (!find_level(&listing, &session->home->places, snapshot->level, first_level, report))
        return false;
    load_request_t request = session_request(session, &listing, false);
    load_result_t result = {.report.quiet = true};
    load_now(&request, &result);
    if (result.loaded && fits(&snapshot->bookmark, result.loaded, &session->home->tuning, report)) {
        session_replace_level(session, &result, MODE_ATTEMPT);
        return true;
    }
    report_add(report, &result.report);
    load_discard(&result);
    return false;
}

bool save_state_restore(session_t *session, const snapshot_t *snapshot, const char *first_level,
                        report_t *report)
{
    const loaded_level_t *loaded = session->play.loaded;
    bool is_loaded = loaded && strcmp(loaded->listing.name, snapshot->level) == 0;
    if (is_loaded ? !fits(&snapshot->bookmark, loaded, &session->home->tuning, report)
                  : !change_level(session, snapshot, first_level, report))
        return false;
    if (session->mode != MODE_ATTEMPT)
        session_begin(session, MODE_ATTEMPT);

    attempt_t *attempt = &session->attempt;
    attempt_go_to(attempt, &snapshot->bookmark);
    attempt->finished_ticks = session->play.sim.race.finished ? snapshot->counts.finished_ticks : 0;
    attempt->speed_credit = snapshot->counts.speed_credit;
    if (session->debug)
        session->debug->history_count = 0;
    return true;
}
