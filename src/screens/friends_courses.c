/* The seeded courses that the runs in the friends' folder were made on. */
#include "save/ghosts.h"
#include "screens/list.h"
#include "screens/menus.h"
#include "screens/preview.h"
#include "show/clock_text.h"

enum {
    MOST_ROWS = 9,
    MARGIN = 5,
};

typedef struct {
    preview_t *preview;
    buffer_t rivals;
} friends_t;

SCREEN_STATE(friends_t)

static int count_of(const friends_t *friends)
{
    return (int)BUFFER_COUNT(friends->rivals, rival_t);
}

static void show(screens_t *screens)
{
    const friends_t *friends = state_of(screens);
    if (friends->preview && count_of(friends) > 0)
        preview_show(friends->preview, screens,
                     BUFFER_ITEMS(friends->rivals, rival_t)[*screens_cursor(screens)].seed);
}

static void open_friends(screens_t *screens)
{
    friends_t *friends = state_of(screens);
    friends->preview = preview_create();
    ghosts_list_friends(&friends->rivals, &screens->home->places, &(terms_t){0},
                        &screens->home->faults);
    show(screens);
}

static void close_friends(void *state)
{
    friends_t *friends = state;
    preview_destroy(friends->preview);
    buffer_free(&friends->rivals);
}

static void tick_friends(screens_t *screens)
{
    const friends_t *friends = state_of(screens);
    if (screen_cancelled(screens) || !friends->preview) {
        screens_pop(screens);
        return;
    }
    const int before = *screens_cursor(screens);
    screen_move_cursor(screens, count_of(friends));
    if (*screens_cursor(screens) != before)
        show(screens);
    if (count_of(friends) > 0 && screen_confirmed(screens))
        preview_open_page(friends->preview, screens);
}

static void describe_row(const void *context, int index, menu_row_t *row)
{
    const friends_t *friends = context;
    const rival_t *rival = &BUFFER_ITEMS(friends->rivals, rival_t)[index];
    char time[CLOCK_TEXT_SIZE], code[SEED_NAME_SIZE];
    rival_whose(rival, row->label);
    clock_format(rival->ticks, time);
    preview_code_of(&rival->seed, code);
    (void)snprintf(row->value, sizeof row->value, "%s  %s", code, time);
}

static void draw_friends(screens_t *screens, const pen_t *pen)
{
    const friends_t *friends = state_of(screens);
    const menu_t menu = {.count = count_of(friends),
                         .cursor = *screens_cursor(screens),
                         .describe = describe_row,
                         .context = friends};
    const int top = preview_draw(friends->preview, screens, pen,
                                 "No run of a race or a tower is in your friends folder yet. Your "
                                 "own are beside it, in the ghosts folder.");
    const int height = int_min(menu.count, MOST_ROWS) * MENU_ROW_HEIGHT;
    if (menu.count > 0) {
        const rect_t panel = preview_draw_lower_panel(pen, top, height + 2 * MARGIN);
        menu_draw_rows(pen, &menu, (rect_t){panel.x, panel.y + MARGIN, panel.width, height});
    }
    screen_draw_prompts(screens, pen, menu.count > 0 ? "Choose" : NULL, "Back");
}

const screen_t friends_courses_screen = {.tick = tick_friends,
                                         .draw = draw_friends,
                                         .open = open_friends,
                                         .close = close_friends,
                                         .hides_level = true};
