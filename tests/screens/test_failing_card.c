/* Saving onto a card that fails. The linker sends the game's file calls through the functions here,
 * which count them, and fail one or die at it. */
#include "screens/console.h"
#include "support/recorded.h"
#include "support/unit.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    OLD_TICKS = 600,
    NEW_TICKS = 500,
    MOST_A_WRITE = 16, /* bytes, so that a file takes several */
};

static struct {
    int steps;
    int bad_step; /* 0 for none */
    bool dies;
    bool is_full, is_read_only;
    const char *unreadable; /* part of the names of the files whose reading fails */
    atomic_int syncs;
    atomic_bool is_stalled; /* a sync does not return */
} card;

/* File calls of any kind that this thread has made. */
static _Thread_local int own_calls;
static atomic_int looks;

static bool fails(int error_if, bool condition)
{
    own_calls++;
    bool is_bad_step = ++card.steps == card.bad_step;
    if (is_bad_step && card.dies)
        (void)raise(SIGKILL);
    errno = is_bad_step ? EIO : condition ? error_if : errno;
    return is_bad_step || condition;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
int __real_open64(const char *path, int flags, ...);
int __wrap_open64(const char *path, int flags, ...);
ssize_t __real_write(int file, const void *data, size_t size);
ssize_t __wrap_write(int file, const void *data, size_t size);
int __real_fsync(int file), __wrap_fsync(int file);
int __real_close(int file), __wrap_close(int file);
int __real_rename(const char *from, const char *to),
    __wrap_rename(const char *from, const char *to);
int __real_mkdir(const char *path, mode_t mode), __wrap_mkdir(const char *path, mode_t mode);
FILE *__real_fopen64(const char *path, const char *mode);
FILE *__wrap_fopen64(const char *path, const char *mode);
int __real_stat64(const char *path, struct stat *status);
int __wrap_stat64(const char *path, struct stat *status);
int __real_access(const char *path, int mode), __wrap_access(const char *path, int mode);

FILE *__wrap_fopen64(const char *path, const char *mode)
{
    own_calls++;
    if (!card.unreadable || !strstr(path, card.unreadable) || __real_access(path, F_OK) != 0)
        return __real_fopen64(path, mode);
    errno = EIO;
    return NULL;
}

int __wrap_stat64(const char *path, struct stat *status)
{
    own_calls++;
    looks++;
    return __real_stat64(path, status);
}

int __wrap_access(const char *path, int mode)
{
    own_calls++;
    return __real_access(path, mode);
}

int __wrap_open64(const char *path, int flags, ...)
{
    return fails(EROFS, card.is_read_only && flags & O_CREAT) ? -1
                                                              : __real_open64(path, flags, 0666);
}

ssize_t __wrap_write(int file, const void *data, size_t size)
{
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return __real_write(file, data, size);
    if (fails(ENOSPC, card.is_full && status.st_size > 0))
        return -1;
    return __real_write(file, data, size < MOST_A_WRITE ? size : MOST_A_WRITE);
}

int __wrap_fsync(int file)
{
    card.syncs++;
    while (card.is_stalled)
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    return fails(0, false) ? -1 : __real_fsync(file);
}

int __wrap_close(int file)
{
    int result = __real_close(file);
    return fails(0, false) ? -1 : result;
}

int __wrap_rename(const char *from, const char *to)
{
    return fails(EROFS, card.is_read_only) ? -1 : __real_rename(from, to);
}

int __wrap_mkdir(const char *path, mode_t mode)
{
    return fails(EROFS, card.is_read_only) ? -1 : __real_mkdir(path, mode);
}
// NOLINTEND(bugprone-reserved-identifier)

/* The card takes nothing more, though the game tries again as it ends. */
static void pull_the_plug(console_t *console)
{
    card.is_read_only = true;
    (void)handhold_destroy(console->game);
    console->game = NULL;
    memset(&card, 0, sizeof card);
}

static void start_with_old_time(console_t *console)
{
    (void)remove(home_path(console, RECORDS_FILE));
    (void)remove(home_path(console, RECORDS_FILE ".bak"));
    switch_on(console, "first");
    save_time(console, OLD_TICKS);
    card.steps = 0;
}

static int32_t time_after_restart(console_t *console)
{
    switch_on(console, "first");
    assert_string_equal(console->game->screens.notice.text, "");
    int32_t ticks = record_in(console, STANDARD)->ticks;
    switch_off(console);
    return ticks;
}

static int count_steps_of_a_save(console_t *console)
{
    start_with_old_time(console);
    save_time(console, NEW_TICKS);
    int steps = card.steps;
    switch_off(console);
    assert_true(steps >= 2 * 8); /* both copies: open, writes, sync, close, rename, folder */
    return steps;
}

static void test_a_failed_call_at_any_step_leaves_the_old_save_or_the_new(void **state)
{
    console_t *console = *state;
    int steps = count_steps_of_a_save(console), kept_old = 0;
    for (int step = 1; step <= steps; step++) {
        start_with_old_time(console);
        card.bad_step = step;
        save_time(console, NEW_TICKS);
        hold(console, 0, 1);
        bool was_told =
            strstr(console->game->screens.notice.text, "Saving failed. records.sav") != NULL;
        pull_the_plug(console);
        int32_t ticks = time_after_restart(console);
        assert_true(ticks == NEW_TICKS || (ticks == OLD_TICKS && was_told));
        assert_false(file_exists(home_path(console, RECORDS_FILE ".tmp")));
        kept_old += ticks == OLD_TICKS;
    }
    assert_in_range(kept_old, 1, (unsigned)steps - 1);
}

static void test_a_kill_at_any_step_leaves_the_old_save_or_the_new(void **state)
{
    console_t *console = *state;
    int steps = count_steps_of_a_save(console), kept_old = 0;
    for (int step = 1; step <= steps; step++) {
        pid_t child = fork();
        if (child == 0) {
            start_with_old_time(console);
            card.bad_step = step;
            card.dies = true;
            save_time(console, NEW_TICKS);
            _exit(EXIT_FAILURE);
        }
        int status = 0;
        assert_int_equal(waitpid(child, &status, 0), child);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        int32_t ticks = time_after_restart(console);
        assert_true(ticks == NEW_TICKS || ticks == OLD_TICKS);
        kept_old += ticks == OLD_TICKS;
    }
    assert_in_range(kept_old, 1, (unsigned)steps - 1);
}

static void check_card_that_takes_nothing(console_t *console, bool *fault, const char *cause)
{
    start_with_old_time(console);
    *fault = true;
    finish_starter(console, 0);
    assert_true(console->game->session.attempt.is_new_best);
    saver_wait(console->game->home.saver);
    hold(console, 0, 1);
    assert_contains(console->game->screens.notice.text, "Saving failed");
    assert_contains(console->game->screens.notice.text, cause);
    *fault = false;
    look_at(console, fault == &card.is_full ? "full-card" : "read-only-card");
    *fault = true;

    /* The same failure is told again, though not so often as to hide the game. */
    hold(console, 0, HOME_REMINDER_TICKS / 2);
    assert_int_equal(console->game->screens.notice.ticks_left, 0);
    hold(console, 0, HOME_REMINDER_TICKS / 2);
    assert_true(console->game->screens.notice.ticks_left > 0);
    pull_the_plug(console);
    assert_int_equal(time_after_restart(console), OLD_TICKS);
}

static void test_a_full_card_is_told_of_and_keeps_the_old_save(void **state)
{
    check_card_that_takes_nothing(*state, &card.is_full, strerror(ENOSPC));
}

static void test_a_read_only_card_is_told_of_and_keeps_the_old_save(void **state)
{
    check_card_that_takes_nothing(*state, &card.is_read_only, strerror(EROFS));
}

static void test_a_file_that_cannot_be_set_aside_at_once_is_not_overwritten(void **state)
{
    console_t *console = *state;
    put_file(console, RECORDS_FILE, "half a file");
    card.is_read_only = true;
    switch_on(console, "first");
    saver_wait(console->game->home.saver);
    card.is_read_only = false;
    save_time(console, NEW_TICKS);
    pull_the_plug(console);
    assert_file_holds(console, RECORDS_FILE ".aside", "half a file");
    assert_int_equal(time_after_restart(console), NEW_TICKS);
}

static void test_a_failed_save_is_made_when_the_card_has_room_again(void **state)
{
    console_t *console = *state;
    start_with_old_time(console);
    card.is_full = true;
    finish_starter(console, 0);
    int32_t ticks = record_in(console, STANDARD)->ticks;
    saver_wait(console->game->home.saver);
    card.is_full = false;
    hold(console, 0, HOME_RETRY_TICKS + 1);
    saver_wait(console->game->home.saver);
    hold(console, 0, 1);
    assert_string_equal(console->game->screens.notice.text, "Everything is saved now");
    assert_true(file_exists(home_path(console, ghost_file(console))));
    pull_the_plug(console);
    assert_int_equal(time_after_restart(console), ticks);
}

static void test_the_message_of_a_failed_save_leaves_the_clock_in_view(void **state)
{
    enum {
        WIDTH = 240,
        CLOCK_ROWS = 36, /* with the split under it */
    };
    static pixel_t clear[WIDTH][WIDTH], told[WIDTH][WIDTH];
    console_t *console = *state;
    console->options.width = console->options.height = WIDTH;
    start_with_old_time(console);
    card.is_full = true;
    save_time(console, NEW_TICKS);
    hold(console, 0, 1);
    for (int i = 0; i < 2; i++) {
        stage_cut(console->game->session.play.stage);
        handhold_draw(console->game,
                      &(handhold_frame_t){i ? clear : told, sizeof told[0], HANDHOLD_RGB565});
        console->game->screens.notice.ticks_left = 0;
    }
    assert_memory_equal(clear, told, CLOCK_ROWS * sizeof told[0]);
    assert_memory_not_equal(clear, told, sizeof told);
    pull_the_plug(console);
}

static void test_a_read_that_fails_is_not_taken_for_damage(void **state)
{
    console_t *console = *state;
    put_file(console, "levels/first.ini", CONTINUOUS);
    put_file(console, SETTINGS_FILE, "[sound]\nmusic = 20\n");
    start_with_old_time(console);
    hold(console, PAD(UP), 100);
    sim_t left = console->game->session.play.sim;
    switch_off(console);

    static const char *const files[] = {".sav", SETTINGS_FILE};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        card.unreadable = files[i];
        switch_on(console, "first");
        assert_contains(console->game->screens.notice.text, strerror(EIO));
        console->game->home.settings.effects = 5;
        home_save_settings(&console->game->home);
        if (i == 0) {
            hold(console, PAD(DOWN), 20);
            save_time(console, OLD_TICKS + 100);
        }
        saver_wait(console->game->home.saver);
        card.unreadable = NULL;
        switch_off(console);
    }

    switch_on(console, "first");
    assert_string_equal(console->game->screens.notice.text, "");
    assert_int_equal(record_in(console, STANDARD)->ticks, OLD_TICKS);
    assert_memory_equal(&console->game->session.play.sim, &left, sizeof left);
    assert_int_equal(console->game->home.settings.music, 20);
    assert_int_equal(console->game->home.settings.effects, 5);
    assert_false(file_exists(home_path(console, RECORDS_FILE ".aside")));
    assert_false(file_exists(home_path(console, "bookmarks/first.map.sav.aside")));
}

/* How many saves the ticks make. One is two copies, and each syncs its file and its folder. */
static int saves_in(console_t *console, uint32_t buttons, int ticks)
{
    saver_wait(console->game->home.saver);
    card.syncs = 0;
    for (int i = 0; i < ticks; i++) {
        hold(console, buttons, 1);
        saver_wait(console->game->home.saver);
    }
    return (card.syncs + 3) / 4;
}

static void test_a_climb_is_saved_only_as_it_changes(void **state)
{
    console_t *console = *state;
    switch_on(console, "spire");
    assert_int_equal(saves_in(console, 0, 20 * TICKS_PER_SECOND), 0);
    assert_int_equal(saves_in(console, PAD(UP) | PAD(L1), 20 * TICKS_PER_SECOND), 4);
    (void)saves_in(console, 0, 6 * TICKS_PER_SECOND);
    assert_int_equal(saves_in(console, 0, 20 * TICKS_PER_SECOND), 0);

    assert_int_equal(saves_in(console, PAD(DOWN), 10), 1);
    sim_t *sim = &console->game->session.play.sim;
    sim->player.position.z += F16(180);
    sim->player.state = STATE_AIR;
    while (sim->player.state == STATE_AIR) {
        int saves = saves_in(console, 0, 1);
        assert_int_equal(saves, sim->player.state != STATE_AIR);
    }

    assert_int_equal(saves_in(console, PAD(UP), 10), 0);
    assert_in_range(saves_in(console, PAD(START), 1), 1, 2); /* the records take the height */
    card.syncs = 0;
    switch_off(console);
    assert_int_equal(card.syncs, 0);
}

static void test_a_stalled_card_holds_up_no_restart(void **state)
{
    console_t *console = *state;
    switch_on(console, "first");
    saver_wait(console->game->home.saver);
    card.is_stalled = true;
    own_calls = 0;
    alarm(60); /* in place of hanging */
    finish_starter(console, 0);
    int32_t ticks = record_in(console, STANDARD)->ticks;
    choose(console, 1); /* Try again */
    hold(console, PAD(SELECT), 30);
    assert_int_equal(own_calls, 0);
    assert_int_equal(console->game->session.play.ghost->clock_ticks, ticks);
    card.is_stalled = false;
    alarm(0);
}

static void test_the_spire_is_played_with_no_file_call_in_any_frame(void **state)
{
    console_t *console = *state;
    session_t *session;
    run_t run;
    assert_true(run_load(&run, "data/runs/spire.run", &(report_t){0}));
    switch_on(console, "spire");
    session = &console->game->session;
    own_calls = 0;
    for (int32_t i = 0; i < run.ticks; i++) {
        session_tick_attempt(session, RECORDED(&run, i));
        sim_t after = session->play.sim;
        if (after.race.events & RACE_NEW_ZONE) {
            hold(console, 0, 1); /* which changes the music */
            session->play.sim = after;
        }
    }
    assert_true(session->play.sim.race.finished);
    run_free(&run);
    screens_restart(&console->game->screens);
    saver_wait(console->game->home.saver);
    looks = 0;
    for (int i = 0; i < 10 * TICKS_PER_SECOND; i++) {
        hold(console, 0, 1);
        watch_wait(session->watch);
    }
    assert_int_equal(own_calls, 0);
    assert_in_range(looks, 1, 10 * 3); /* three INI files, once a second */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        console_test(test_a_failed_call_at_any_step_leaves_the_old_save_or_the_new),
        console_test(test_a_kill_at_any_step_leaves_the_old_save_or_the_new),
        console_test(test_a_full_card_is_told_of_and_keeps_the_old_save),
        console_test(test_a_read_only_card_is_told_of_and_keeps_the_old_save),
        console_test(test_a_file_that_cannot_be_set_aside_at_once_is_not_overwritten),
        console_test(test_a_failed_save_is_made_when_the_card_has_room_again),
        console_test(test_the_message_of_a_failed_save_leaves_the_clock_in_view),
        console_test(test_a_read_that_fails_is_not_taken_for_damage),
        console_test(test_a_climb_is_saved_only_as_it_changes),
        console_test(test_a_stalled_card_holds_up_no_restart),
        console_test(test_the_spire_is_played_with_no_file_call_in_any_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
