#include "screens/ghost_list.h"

#include "save/chart.h"
#include "save/ghosts.h"
#include "screens/menus.h"
#include "show/clock_text.h"

#include <string.h>

enum {
    NOTE_SIZE = 2 * CONFIG_TEXT_SIZE,
};

typedef struct {
    ghost_choice_t choice;
    rival_t run; /* only a friend's has a file */
} entry_t;

/* Its state is the entries. */
SCREEN_STATE(buffer_t)

static int entry_count(const screens_t *screens)
{
    return (int)BUFFER_COUNT(*state_of(screens), entry_t);
}

static const entry_t *entry_at(const screens_t *screens, int index)
{
    return &BUFFER_ITEMS(*state_of(screens), entry_t)[index];
}

static void add_entry(screens_t *screens, entry_t entry, bool is_chosen)
{
    const int index = entry_count(screens);
    buffer_put(state_of(screens), &entry, sizeof entry);
    if (is_chosen && entry.choice == (ghost_choice_t)screens->home->settings.ghost &&
        index < entry_count(screens))
        *screens_cursor(screens) = index;
}

static void add_own_or_gold(screens_t *screens, ghost_choice_t choice, const record_key_t *key,
                            const terms_t *terms)
{
    run_t run = {0};
    entry_t entry = {.choice = choice};
    if (home_read_ghost(screens->home, &run, choice, terms->listing, key))
        entry.run = (rival_t){.ticks = run.clock_ticks, .fairness = rival_fairness(&run, terms)};
    if (run.ticks > 0 || choice == GHOST_BEST)
        add_entry(screens, entry, true);
    run_free(&run);
}

static void open_list(screens_t *screens)
{
    home_t *home = screens->home;
    const loaded_level_t *loaded = screens->session->play.loaded;
    const record_key_t key = record_key(&loaded->listing, home_league(home), loaded->hash);
    const terms_t terms = home_terms(home, &loaded->listing, loaded->hash);
    add_own_or_gold(screens, GHOST_BEST, &key, &terms);
    if (chart_gold_is_open(home, &loaded->listing, &screens->session->card))
        add_own_or_gold(screens, GHOST_GOLD, &key, &terms);

    buffer_t friends = {0};
    ghosts_list_friends(&friends, &home->places, &terms, &home->faults);
    const rival_t *chosen = rivals_pick(&friends, home->settings.friend_run);
    for (size_t i = 0; i < BUFFER_COUNT(friends, rival_t); i++) {
        const rival_t *rival = &BUFFER_ITEMS(friends, rival_t)[i];
        add_entry(screens, (entry_t){GHOST_FRIEND, *rival}, rival == chosen);
    }
    buffer_free(&friends);
    add_entry(screens, (entry_t){.choice = GHOST_OFF}, true);
}

static void choose(screens_t *screens, const entry_t *entry)
{
    settings_t *settings = &screens->home->settings;
    settings->ghost = (int32_t)entry->choice;
    if (entry->choice == GHOST_FRIEND)
        (void)snprintf(settings->friend_run, sizeof settings->friend_run, "%s", entry->run.file);
    home_save_settings(screens->home);
    screens->session->runs.ghost_choice = -1; /* so that it is read again */
    session_take_changes(screens->session);
    screens_pop(screens);
}

static void tick_list(screens_t *screens)
{
    screen_move_cursor(screens, entry_count(screens));
    if (screen_cancelled(screens))
        screens_pop(screens);
    else if (entry_count(screens) > 0 && screen_confirmed(screens))
        choose(screens, entry_at(screens, *screens_cursor(screens)));
}

static void describe_entry(const void *context, int index, menu_row_t *row)
{
    static const char *const labels[] = {
        [GHOST_OFF] = "No ghost", [GHOST_BEST] = "Your best", [GHOST_GOLD] = "The gold run"};
    static const char *const marks[] = {[RIVAL_IS_FAIR] = "",
                                        [RIVAL_IS_ASSISTED] = "assisted",
                                        [RIVAL_HAS_OTHER_TUNING] = "tuned",
                                        [RIVAL_HAS_OTHER_PHYSICS] = "old",
                                        [RIVAL_HAS_OTHER_LEVEL] = "other"};
    const entry_t *entry = entry_at(context, index);
    char time[CLOCK_TEXT_SIZE];
    if (entry->choice == GHOST_FRIEND)
        rival_whose(&entry->run, row->label);
    else
        (void)snprintf(row->label, sizeof row->label, "%s", labels[entry->choice]);
    clock_format(entry->run.ticks, time);
    row->marked = entry->run.fairness == RIVAL_IS_FAIR;
    if (entry->run.ticks > 0)
        (void)snprintf(row->value, sizeof row->value, row->marked ? "%s%s" : "%s (%s)",
                       marks[entry->run.fairness], time);
}

static void write_note(const screens_t *screens, const entry_t *entry, char note[NOTE_SIZE])
{
    static const char *const causes[] = {
        [RIVAL_IS_ASSISTED] = "with an assist",
        [RIVAL_HAS_OTHER_TUNING] = "with other tuning",
        [RIVAL_HAS_OTHER_PHYSICS] = "in another version of the game",
        [RIVAL_HAS_OTHER_LEVEL] = "on another version of the level"};
    const char *author = screens->session->card.author;
    if (entry->run.fairness != RIVAL_IS_FAIR)
        (void)snprintf(note, NOTE_SIZE, "Not comparable: it was run %s",
                       causes[entry->run.fairness]);
    else if (entry->choice == GHOST_FRIEND)
        (void)snprintf(note, NOTE_SIZE, GHOSTS_FRIENDS_FOLDER "/%s", entry->run.file);
    else if (entry->choice == GHOST_GOLD && author[0])
        (void)snprintf(note, NOTE_SIZE, "It came with this level, by %s", author);
    else if (entry->choice == GHOST_GOLD)
        (void)snprintf(note, NOTE_SIZE, "It came with this level");
    else
        (void)snprintf(note, NOTE_SIZE,
                       "To race a friend, put their run in your " GHOSTS_FRIENDS_FOLDER " folder");
}

static void draw_list(screens_t *screens, const pen_t *pen)
{
    char note[NOTE_SIZE] = "";
    if (entry_count(screens) > 0)
        write_note(screens, entry_at(screens, *screens_cursor(screens)), note);
    menu_t menu = {.title = "Ghost",
                   .note = note,
                   .note_lines = 2,
                   .width = MENU_MAX_WIDTH,
                   .count = entry_count(screens),
                   .cursor = *screens_cursor(screens),
                   .describe = describe_entry,
                   .context = screens};
    screen_draw_menu(screens, pen, &menu, "Race");
}

static void close_list(void *entries)
{
    buffer_free(entries);
}

const screen_t ghost_list_screen = {
    .tick = tick_list, .draw = draw_list, .open = open_list, .close = close_list};
