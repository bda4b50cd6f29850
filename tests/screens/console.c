#include "screens/console.h"

#include "common/png.h"
#include "support/folders.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    MOST_TICKS_TO_FINISH = 900,
};

int console_set_up(void **state)
{
    console_t *console = calloc(1, sizeof *console);
    assert_non_null(console);
    assert_true(file_path(console->home, BUILD_FOLDER "/test-home-XXXXXX"));
    assert_non_null(mkdtemp(console->home));
    console->options = (handhold_options_t){.home = console->home, .data = BUILD_FOLDER "/data"};
    copy_file(console, "levels/first.map", STARTER_MAP);
    *state = console;
    return 0;
}

int console_tear_down(void **state)
{
    console_t *console = *state;
    if (console->game)
        (void)handhold_destroy(console->game);
    (void)remove_folder(console->home);
    free(console);
    return 0;
}

void switch_on(console_t *console, const char *level)
{
    char error[HANDHOLD_ERROR_SIZE];
    console->options.level = level;
    console->game = handhold_create(&console->options, error);
    assert_non_null(console->game);
    wait_for_loading(console);
}

void switch_off(console_t *console)
{
    handhold_t *game = console->game;
    console->game = NULL;
    assert_true(handhold_destroy(game));
}

void hold(console_t *console, uint32_t buttons, int ticks)
{
    for (int i = 0; i < ticks; i++)
        handhold_tick(console->game, &(handhold_input_t){.buttons = buttons});
}

void tap(console_t *console, uint32_t buttons)
{
    hold(console, buttons, 1);
    hold(console, 0, 1);
}

void wait_for_loading(console_t *console)
{
    while (handhold_status(console->game).loading) {
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
        hold(console, 0, 1);
    }
}

void choose(console_t *console, int rows)
{
    for (int i = 0; i < abs(rows); i++)
        tap(console, rows > 0 ? PAD(DOWN) : PAD(UP));
    tap(console, PAD(SOUTH));
    wait_for_loading(console);
}

void play_own_level(console_t *console)
{
    assert_ptr_equal(top(console), &title_screen);
    choose(console, 1 - *game_cursor(console->game));
    choose(console, -1 - *game_cursor(console->game));
    choose(console, 0);
    assert_true(handhold_status(console->game).playing);
    assert_string_equal(console->game->play.course->listing.name, "first.map");
}

void finish_starter(console_t *console, int idle_ticks)
{
    hold(console, 0, idle_ticks);
    for (int i = 0; i < MOST_TICKS_TO_FINISH && top(console) != &results_screen; i++) {
        int x = fix16_to_int(console->game->play.sim.player.position.x);
        hold(console, PAD(UP) | (x > 680 && x < 790 ? PAD(SOUTH) : 0), 1);
    }
    assert_ptr_equal(top(console), &results_screen);
    hold(console, 0, TICKS_PER_SECOND / 2);
}

const screen_t *top(const console_t *console)
{
    return console->game->stack[console->game->depth - 1].screen;
}

const char *home_path(const console_t *console, const char *name)
{
    static char path[FILE_MAX_PATH];
    assert_true(file_path(path, "%s/%s", console->home, name));
    return path;
}

void put_bytes(const console_t *console, const char *name, const void *data, size_t size)
{
    char folder[FILE_MAX_PATH];
    report_t report = {0};
    path_folder(folder, home_path(console, name));
    assert_true(folder_make(folder, &report));
    assert_true(file_write(home_path(console, name), data, size, &report));
}

void put_file(const console_t *console, const char *name, const char *text)
{
    put_bytes(console, name, text, strlen(text));
}

void copy_file(const console_t *console, const char *name, const char *from)
{
    buffer_t file = {0};
    assert_true(file_read(from, 16 * MEBIBYTE, &file, &(report_t){0}));
    put_bytes(console, name, file.data, file.size);
    buffer_free(&file);
}

void assert_file_holds(const console_t *console, const char *name, const char *text)
{
    buffer_t file = {0};
    assert_true(file_read(home_path(console, name), MEBIBYTE, &file, &(report_t){0}));
    assert_string_equal((const char *)file.data, text);
    buffer_free(&file);
}

void look_at(const console_t *console, const char *name)
{
    handhold_t *game = console->game;
    static pixel_t pixels[MOST_PIXELS];
    canvas_t canvas = {pixels, game->format.width, game->format.height, game->format.width};
    char path[FILE_MAX_PATH];
    const char *folder = getenv("SCREENS");
    if (folder && file_path(path, "%s/%s-%dx%d.png", folder, name, canvas.width, canvas.height)) {
        handhold_draw(game, &(handhold_frame_t){pixels, canvas.pitch * 2, HANDHOLD_RGB565});
        assert_true(png_save(&canvas, path, &(report_t){0}));
    }
    int losses = 0;
    pen_t pen = pen_on(&canvas, &game->font);
    pen.losses = &losses;
    top(console)->draw(game, &pen);
    notice_draw(&game->notice, &pen);
    if (losses > 0)
        fail_msg("text is cut on the screen '%s' at %dx%d", name, canvas.width, canvas.height);
}
