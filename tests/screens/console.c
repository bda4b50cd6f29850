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

void open_own_levels(console_t *console)
{
    if (top(console) == &levels_screen)
        return;
    assert_string_equal(console->game->session.play.loaded->listing.name, FIRST_LEVEL);
    for (int i = 0; i < 3; i++)
        tap(console, PAD(LEFT));
    choose(console, 0);
    assert_ptr_equal(top(console), &levels_screen);
}

void play_own_level(console_t *console)
{
    assert_ptr_equal(top(console), &title_screen);
    choose(console, 1 - *screens_cursor(&console->game->screens));
    open_own_levels(console);
    choose(console, -1 - *screens_cursor(&console->game->screens));
    choose(console, 0);
    assert_true(handhold_status(console->game).playing);
    assert_string_equal(console->game->session.play.loaded->listing.name, "first.map");
}

void dawdle(console_t *console, int ticks)
{
    hold(console, PAD(WEST), int_min(ticks, 1));
    hold(console, 0, ticks - 1);
}

void finish_starter(console_t *console, int idle_ticks)
{
    dawdle(console, idle_ticks);
    for (int i = 0; i < MOST_TICKS_TO_FINISH && top(console) != &results_screen; i++) {
        int x = fix16_to_int(console->game->session.play.sim.player.position.x);
        hold(console, PAD(UP) | (x > 680 && x < 790 ? PAD(SOUTH) : 0), 1);
    }
    assert_ptr_equal(top(console), &results_screen);
    hold(console, 0, TICKS_PER_SECOND);
}

const screen_t *top(const console_t *console)
{
    return screens_top(&console->game->screens);
}

record_key_t loaded_key(const console_t *console, league_t league)
{
    const loaded_level_t *loaded = console->game->session.play.loaded;
    return record_key(&loaded->listing, league, loaded->hash);
}

const record_t *record_in(const console_t *console, league_t league)
{
    record_key_t key = loaded_key(console, league);
    return records_find(&console->game->home.records, &key);
}

const progress_t *progress_in(const console_t *console, league_t league)
{
    record_key_t key = loaded_key(console, league);
    return records_find_progress(&console->game->home.records, &key);
}

void save_time(const console_t *console, int32_t ticks)
{
    home_t *home = &console->game->home;
    (void)records_offer(&home->records, &(record_t){loaded_key(console, STANDARD), .ticks = ticks});
    home_save_records(home);
    saver_wait(home->saver);
}

const char *ghost_file(const console_t *console)
{
    static char name[FILE_MAX_PATH];
    record_key_t key = loaded_key(console, STANDARD);
    assert_true(file_path(name, "ghosts/%s-%08x-%d.run", key.level, (unsigned)key.level_hash,
                          PHYSICS_VERSION));
    return name;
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

typedef struct {
    const console_t *console;
    const char *from, *to;
} copying_t;

static void copy_entry(void *context, const char *name)
{
    const copying_t *copying = context;
    char from[FILE_MAX_PATH], to[FILE_MAX_PATH];
    assert_true(file_path(from, "%s/%s", copying->from, name));
    assert_true(file_path(to, "%s/%s", copying->to, name));
    if (folder_exists(from))
        folder_list(from, copy_entry, &(copying_t){copying->console, from, to});
    else
        copy_file(copying->console, to, from);
}

void copy_folder(const console_t *console, const char *from)
{
    folder_list(from, copy_entry, &(copying_t){console, from, "."});
}

void put_changed_map(const console_t *console, const char *name, const char *from, const char *old,
                     const char *new)
{
    buffer_t map = {0}, changed = {0};
    assert_true(file_read(from, 16 * MEBIBYTE, &map, &(report_t){0}));
    const char *text = (const char *)map.data, *at = strstr(text, old);
    assert_non_null(at);
    buffer_printf(&changed, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
    put_bytes(console, name, changed.data, changed.size);
    buffer_free(&changed);
    buffer_free(&map);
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
    canvas_t canvas = {pixels, game->session.format.width, game->session.format.height,
                       game->session.format.width};
    char path[FILE_MAX_PATH];
    const char *folder = getenv("SCREENS");
    if (folder && file_path(path, "%s/%s-%dx%d.png", folder, name, canvas.width, canvas.height)) {
        handhold_draw(game, &(handhold_frame_t){pixels, canvas.pitch * 2, HANDHOLD_RGB565});
        assert_true(png_save(&canvas, path, &(report_t){0}));
    }
    int losses = 0;
    pen_t pen = pen_on(&canvas, &game->display.font);
    pen.losses = &losses;
    top(console)->draw(&game->screens, &pen);
    notice_draw(&game->screens.notice, &pen, top(console)->has_hud);
    if (losses > 0)
        fail_msg("text is cut on the screen '%s' at %dx%d", name, canvas.width, canvas.height);
}
