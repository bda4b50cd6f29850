#include "screens/steps.h"

#include "play/reload.h"

enum {
    RUMBLE_FADE = 24, /* a tick */
};

void screens_follow_session(screens_t *screens)
{
    static const screen_t *const by_mode[] = {
        [MODE_NONE] = &loading_screen,
        [MODE_TITLE] = &title_screen,
        [MODE_ATTEMPT] = &play_screen,
        [MODE_WATCH] = &watch_screen,
    };
    screens_show(screens, by_mode[screens->session->mode]);
}

void screens_go_to_level(screens_t *screens, const listing_t *listing, session_mode_t mode)
{
    screens->session->runs.continues = false;
    session_go_to(screens->session, listing, mode);
    screens_follow_session(screens);
}

void screens_continue(screens_t *screens, const listing_t *listing)
{
    screens->session->runs.continues = true;
    session_go_to(screens->session, listing, MODE_ATTEMPT);
    screens_follow_session(screens);
}

void screens_go_to_title(screens_t *screens)
{
    session_begin(screens->session, MODE_TITLE);
    screens_follow_session(screens);
}

void screens_watch(screens_t *screens, const listing_t *listing, run_t *run)
{
    run_free(&screens->session->shown);
    screens->session->shown = *run;
    *run = (run_t){0};
    screens_go_to_level(screens, listing, MODE_WATCH);
}

void screens_restart(screens_t *screens)
{
    session_restart(screens->session);
    screens_follow_session(screens);
}

void screens_pause(screens_t *screens)
{
    if (screens_top(screens) != &play_screen)
        return;
    attempt_save(&screens->session->attempt);
    screens_push(screens, &pause_screen);
}

bool screens_tell_faults(screens_t *screens)
{
    report_t *faults = &screens->home->faults;
    if (notice_check(&screens->notice, faults))
        return true;
    faults->errors = 0;
    screens->changed = true;
    return false;
}

static void tick_level(screens_t *screens)
{
    session_t *session = screens->session;
    const stage_t *stage = session->play.stage;
    const char *reloaded = reload_tick(session);
    if (reloaded)
        notice_tell(&screens->notice, "Reloaded %s", reloaded);
    screens->changed |= reloaded || stage != session->play.stage;

    const screen_t *top = screens_top(screens);
    const loaded_level_t *loaded = session->play.loaded;
    if (!top->has_hud)
        sound_rest(&session->sound);
    bool has_theme = session->mode == MODE_TITLE || top->has_theme;
    sound_play_music(&session->sound,
                     has_theme ? SESSION_THEME : sound_music_of(&session->play.sim, &loaded->level),
                     &loaded->songs, &screens->home->faults);
}

static void tick_saving(screens_t *screens)
{
    char error[REPORT_MAX_LENGTH];
    saving_news_t news = home_tick(screens->home, error);
    if (news == SAVING_FAILS)
        notice_failed_save(&screens->notice, error);
    else if (news == SAVING_WORKS_AGAIN)
        notice_tell(&screens->notice, "Everything is saved now");
    screens->changed |= news != SAVING_NO_NEWS;
}

void screens_tick(screens_t *screens, const handhold_input_t *input)
{
    session_t *session = screens->session;
    const handhold_input_t *before = &screens->controls.pad;
    screens->changed |=
        before->labels != input->labels || before->is_keyboard != input->is_keyboard;
    controls_update(&screens->controls, &screens->home->settings, input);
    screens->changed |= screens->controls.repeated != 0;
    screens->changed |= notice_tick(&screens->notice);
    session->rumble = (uint8_t)int_max(session->rumble - RUMBLE_FADE, 0);

    if (session->mode == MODE_TITLE) {
        session_tick_title(session);
        screens->changed = true;
    }
    int32_t *ticks_on_top = &screens->stack[screens->depth - 1].ticks;
    *ticks_on_top += *ticks_on_top < INT32_MAX;
    screens_top(screens)->tick(screens);
    if (session->mode != MODE_NONE)
        tick_level(screens);
    else
        sound_rest(&session->sound);
    (void)screens_tell_faults(screens);
    tick_saving(screens);
}
