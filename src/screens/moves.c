/* The list of moves, each with its buttons and a demonstration. */
#include "screens/list.h"
#include "screens/showcase.h"
#include "show/prompt.h"
#include "ui/print.h"

#include <string.h>

enum {
    GAP = 6,
    BUTTONS_HEIGHT = 24,
};

SCREEN_STATE(demo_t *)

static void open_moves(screens_t *screens)
{
    *state_of(screens) = demo_create(screens->session);
}

static void close_moves(void *state)
{
    demo_destroy(*(demo_t **)state);
}

static void tick_moves(screens_t *screens)
{
    demo_t *demo = *state_of(screens);
    screen_move_cursor(screens, demo_plan_count);
    if (demo && demo->plan != *screens_cursor(screens))
        demo_choose(demo, *screens_cursor(screens));
    if (demo)
        demo_tick(demo);
    screens->changed = true;
    if (screen_cancelled(screens))
        screens_pop(screens);
}

static void describe_move(const void *context, int index, menu_row_t *row)
{
    (void)context;
    (void)snprintf(row->label, sizeof row->label, "%s", demo_plans[index].title);
}

static bool is_held(const demo_t *demo, const char *button)
{
    if (!demo)
        return false;
    return strcmp(button, "move") == 0 ? demo->input.move_forward || demo->input.move_right
                                       : demo->input.buttons & lesson_button_named(button);
}

/* Side by side, and each is underlined while the demonstration holds it. */
static void draw_buttons(const screens_t *screens, const pen_t *pen, const demo_plan_t *plan,
                         rect_t place)
{
    const int count = plan->buttons[1] ? 2 : 1;
    for (int i = 0; i < count; i++) {
        const char *name = plan->buttons[i];
        glyphs_t glyphs =
            glyphs_of_hint(&screens->controls.pad, &screens->home->settings.bindings, name);
        const int glyphs_width = prompt_buttons_width(pen, &glyphs);
        const int named_width = glyphs_width + print_width(pen, name);
        const int width = named_width + 2 <= place.width / count ? named_width : glyphs_width;
        const int x = place.x + ((2 * i + 1) * place.width / count - width) / 2,
                  y = place.y + GAP + 1;
        const bool is_down = is_held(*state_of(screens), name);
        prompt_draw_buttons(pen, &glyphs, x, y);
        if (width == named_width)
            print_flat(pen, x + glyphs_width, y, name, is_down ? COLOUR_GOOD : COLOUR_FAINT);
        if (is_down)
            pen_fill(pen, (rect_t){x, place.y + place.height - 3, width, 2}, COLOUR_GOOD);
    }
}

static void draw_moves(screens_t *screens, const pen_t *pen)
{
    const demo_plan_t *plan = &demo_plans[*screens_cursor(screens)];
    menu_t menu = {.title = "Moves",
                   .note = plan->how,
                   .count = demo_plan_count,
                   .cursor = *screens_cursor(screens),
                   .describe = describe_move};
    draw_buttons(screens, pen, plan,
                 showcase_draw(pen, &menu, *state_of(screens), BUTTONS_HEIGHT).caption);
    screen_draw_prompts(screens, pen, NULL, "Back");
}

const screen_t moves_screen = {.tick = tick_moves,
                               .draw = draw_moves,
                               .open = open_moves,
                               .close = close_moves,
                               .hides_level = true};
