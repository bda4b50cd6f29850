/* Saving onto a card that fails. The linker sends the game's file calls through the functions here,
 * which count them, and fail one or die at it. */
#include "screens/console.h"
#include "support/unit.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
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
} card;

static bool fails(int error_if, bool condition)
{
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

static record_t *record(const console_t *console)
{
    record_t *found = records_find_or_add(&console->game->records, "first.map", (league_t){0});
    assert_non_null(found);
    return found;
}

static void save_time(console_t *console, int32_t ticks)
{
    record(console)->ticks = ticks;
    game_save_records(console->game);
    saver_wait(console->game->saver);
}

static void pull_the_plug(console_t *console)
{
    (void)handhold_destroy(console->game);
    console->game = NULL;
    memset(&card, 0, sizeof card);
}

static void start_with_old_time(console_t *console)
{
    switch_on(console, "first");
    save_time(console, OLD_TICKS);
    card.steps = 0;
}

static int32_t time_after_restart(console_t *console)
{
    switch_on(console, "first");
    assert_string_equal(console->game->notice.text, "");
    int32_t ticks = record(console)->ticks;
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
        bool was_told = strstr(console->game->notice.text, "Saving failed. records.sav") != NULL;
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
    assert_true(console->game->attempt.is_new_best);
    saver_wait(console->game->saver);
    hold(console, 0, 1);
    assert_contains(console->game->notice.text, "Saving failed");
    assert_contains(console->game->notice.text, cause);
    *fault = false;
    look_at(console, fault == &card.is_full ? "full-card" : "read-only-card");
    *fault = true;

    /* The same failure is told again, though not so often as to hide the game. */
    hold(console, 0, 2 * GAME_SAVE_ERROR_TICKS);
    assert_int_equal(console->game->notice.ticks_left, 0);
    save_time(console, NEW_TICKS);
    hold(console, 0, 1);
    assert_true(console->game->notice.ticks_left > 0);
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
    saver_wait(console->game->saver);
    card.is_read_only = false;
    save_time(console, NEW_TICKS);
    pull_the_plug(console);
    assert_file_holds(console, RECORDS_FILE ".aside", "half a file");
    assert_int_equal(time_after_restart(console), NEW_TICKS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        console_test(test_a_failed_call_at_any_step_leaves_the_old_save_or_the_new),
        console_test(test_a_kill_at_any_step_leaves_the_old_save_or_the_new),
        console_test(test_a_full_card_is_told_of_and_keeps_the_old_save),
        console_test(test_a_read_only_card_is_told_of_and_keeps_the_old_save),
        console_test(test_a_file_that_cannot_be_set_aside_at_once_is_not_overwritten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
