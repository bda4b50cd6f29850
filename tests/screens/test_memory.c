/* Long play over the menus and every level ends with the memory that it began with. The linker
 * sends the game's allocations through the functions here, which count them.
 *
 *   PLAY_MINUTES  of game time */
#include "math/random.h"
#include "save/chart.h"
#include "screens/console.h"
#include "support/unit.h"

#include <limits.h>
#include <stdatomic.h>
#include <time.h>

enum {
    SIDE = 64,
    TICKS_A_PICTURE = 200,
    PLAY_TICKS = 15 * TICKS_PER_SECOND,
    WATCH_TICKS = 5 * TICKS_PER_SECOND,
    MENU_TAPS = 150,
};

static atomic_long live_bytes;

/* It stands before each block. */
typedef union {
    size_t size;
    max_align_t alignment;
} label_t;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
void *__real_realloc(void *block, size_t size), *__wrap_realloc(void *block, size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void __real_free(void *block), __wrap_free(void *block);
void *__wrap_malloc(size_t size);

static void *label(label_t *block, size_t size)
{
    if (!block)
        abort();
    live_bytes += (long)(block->size = size);
    return block + 1;
}

static label_t *unlabel(label_t *block)
{
    if (!block)
        return NULL;
    live_bytes -= (long)block[-1].size;
    return block - 1;
}

void *__wrap_realloc(void *block, size_t size)
{
    return label(__real_realloc(unlabel(block), sizeof(label_t) + size), size);
}

void *__wrap_malloc(size_t size)
{
    return __wrap_realloc(NULL, size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return label(__real_calloc(1, sizeof(label_t) + count * size), count * size);
}

void __wrap_free(void *block)
{
    __real_free(unlabel(block));
}
// NOLINTEND(bugprone-reserved-identifier)

static long played_ticks;
static uint32_t seed = 1;

static void spend(console_t *console, uint32_t buttons, int ticks)
{
    static pixel_t pixels[SIDE * SIDE];
    int16_t samples[HANDHOLD_SAMPLES_PER_TICK];
    for (int i = 0; i < ticks; i++) {
        hold(console, buttons, 1);
        if (++played_ticks % TICKS_A_PICTURE != 0)
            continue;
        handhold_draw(console->game,
                      &(handhold_frame_t){pixels, SIDE * sizeof(pixel_t), HANDHOLD_RGB565});
        handhold_mix(console->game, samples, COUNT_OF(samples));
    }
}

static void go_to_row(console_t *console, int row)
{
    choose(console, row - *screens_cursor(&console->game->screens));
}

static void go_to_title(console_t *console)
{
    if (top(console) == &results_screen) {
        spend(console, 0, TICKS_PER_SECOND);
        go_to_row(console, -1); /* Stay and play */
    }
    if (top(console) == &play_screen) {
        tap(console, PAD(START));
        go_to_row(console, -2); /* Title screen */
    }
    for (int i = 0; i < SCREENS_MAX && console->game->screens.depth > 1; i++) {
        tap(console, PAD(START)); /* for a button that waits to be bound */
        tap(console, PAD(EAST));
    }
    assert_ptr_equal(top(console), &title_screen);
}

static void wander_through_options(console_t *console)
{
    static const uint32_t taps[] = {PAD(DOWN), PAD(DOWN), PAD(SOUTH), PAD(RIGHT), PAD(EAST)};
    go_to_row(console, 3);
    for (int i = 0; i < MENU_TAPS && console->game->screens.depth > 1; i++) {
        uint32_t buttons = taps[random_next(&seed) % COUNT_OF(taps)];
        spend(console, console->game->screens.depth == 2 ? buttons & ~PAD(EAST) : buttons, 1);
        spend(console, 0, 1);
    }
    console->game->home.settings = settings_default();
    go_to_title(console);
}

/* From the title to a level's page, by way of the scarves. */
static void go_to_page(console_t *console, const chart_t *chart, int level)
{
    go_to_row(console, 1); /* Levels */
    int here = chart_find(chart, &console->game->session.play.loaded->listing);
    bool is_seeded = listing_is_seeded(&console->game->session.play.loaded->listing);
    if (here < 0 && !is_seeded)
        tap(console, PAD(EAST)); /* out of the player's own */
    for (int i = 0; i < (here < 0 ? 1 : here + 2); i++)
        tap(console, here < 0 && !is_seeded ? PAD(RIGHT) : PAD(LEFT));
    choose(console, 0);
    assert_ptr_equal(top(console), &scarves_screen);
    spend(console, 0, MENU_TAPS);
    tap(console, PAD(EAST));
    for (int i = 0; i < level + 2; i++)
        tap(console, PAD(RIGHT));
    choose(console, 0);
}

static void watch_and_play(console_t *console, const chart_t *chart, int level)
{
    go_to_page(console, chart, level);
    go_to_row(console, -2); /* Watch the gold run */
    assert_ptr_equal(top(console), &watch_screen);
    spend(console, 0, WATCH_TICKS);
    tap(console, PAD(EAST));
    go_to_title(console);

    go_to_page(console, chart, level);
    go_to_row(console, 0); /* Play */
    assert_true(handhold_status(console->game).playing);
    for (int i = 0; i < PLAY_TICKS && top(console) == &play_screen; i += 10)
        spend(console, PAD(UP) | (random_next(&seed) & (PAD(START) - 1) & ~PAD(DOWN)), 10);
    spend(console, 0, 1);
    go_to_title(console);
}

static void play_a_seeded_race(console_t *console)
{
    go_to_row(console, 2); /* Daily */
    go_to_row(console, 2); /* Calendar */
    tap(console, PAD(EAST));
    go_to_row(console, 3); /* A random race */
    go_to_row(console, 0); /* Play */
    assert_true(listing_is_seeded(&console->game->session.play.loaded->listing));
    spend(console, PAD(UP), PLAY_TICKS);
    spend(console, 0, 1);
    go_to_title(console);
}

/* It ends in the same place each time: at the title, after a win on the starter map. */
static void play_a_round(console_t *console)
{
    wander_through_options(console);
    play_a_seeded_race(console);
    chart_t chart;
    console->game->home.settings.open_everything = true;
    chart_make(&chart, &console->game->home, console->game->session.play.loaded);
    for (int level = chart.count - 1; level >= 0; level--)
        watch_and_play(console, &chart, level);
    chart_free(&chart);
    play_own_level(console);
    finish_starter(console, 0);
    go_to_title(console);
    saver_wait(console->game->home.saver);
}

static void count_file(void *count, const char *name)
{
    (void)name;
    ++*(int *)count;
}

static int count_in(const char *folder)
{
    int count = 0;
    folder_list(folder, count_file, &count);
    return count;
}

/* The game's other threads open a file now and then, so this is the least of many counts. */
static int files_kept_open(void)
{
    int least = INT_MAX;
    for (int i = 0; i < 100; i++) {
        least = int_min(least, count_in("/proc/self/fd"));
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    return least;
}

/* A record is the one thing that rightly stays, once for each level that is played. */
static long bytes_but_records(const console_t *console)
{
    const records_t *records = &console->game->home.records;
    return live_bytes - (long)(records->times.capacity + records->progress.capacity);
}

static void test_long_play_ends_with_the_memory_that_it_began_with(void **state)
{
    console_t *console = *state;
    long before_the_game = live_bytes;
    console->options.width = console->options.height = SIDE;
    switch_on(console, "first");
    finish_starter(console, 0);
    go_to_title(console);
    go_to_row(console, 1);
    go_to_title(console);
    play_own_level(console);
    finish_starter(console, 0);
    go_to_title(console);
    saver_wait(console->game->home.saver);
    long at_first = bytes_but_records(console);
    int files = files_kept_open();

    int rounds = 0;
    for (; played_ticks < case_count("PLAY_MINUTES", 1) * 60 * TICKS_PER_SECOND; rounds++) {
        play_a_round(console);
        assert_int_equal(bytes_but_records(console), at_first);
        assert_int_equal(files_kept_open(), files);
    }
    print_message("%ld ticks in %d rounds, with %ld bytes in use before and after\n", played_ticks,
                  rounds, at_first);
    switch_off(console);
    assert_int_equal(live_bytes, before_the_game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        console_test(test_long_play_ends_with_the_memory_that_it_began_with),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
