#include "screens/stack.h"

static void close_down_to(screens_t *screens, int depth)
{
    for (; screens->depth > depth; screens->depth--) {
        open_screen_t *top = &screens->stack[screens->depth - 1];
        if (top->screen->close)
            top->screen->close(&top->state);
    }
    controls_spend(&screens->controls);
    screens->changed = true;
}

void screens_close_all(screens_t *screens)
{
    close_down_to(screens, 0);
}

void screens_show(screens_t *screens, const screen_t *screen)
{
    screens_close_all(screens);
    screens_push(screens, screen);
}

void screens_push(screens_t *screens, const screen_t *screen)
{
    close_down_to(screens, SCREENS_MAX - 1);
    screens->stack[screens->depth++] = (open_screen_t){.screen = screen, .state.bytes = {0}};
    if (screen->open)
        screen->open(screens);
}

void screens_pop(screens_t *screens)
{
    close_down_to(screens, int_max(screens->depth - 1, 1));
}

void screens_quit(screens_t *screens)
{
    screens->quit = true;
}
