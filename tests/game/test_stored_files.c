/* Runs and records: what is written reads back, and a file that is cut or changed is refused. */
#include "base/file.h"
#include "base/stored.h"
#include "content/input_files.h"
#include "math/random.h"
#include "save/records_file.h"
#include "sim/run.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

typedef bool copy_fn(const buffer_t *file, buffer_t *copy, report_t *report);

static bool copy_run(const buffer_t *file, buffer_t *copy, report_t *report)
{
    run_t run;
    if (!run_open(&run, "a", file->data, file->size, report))
        return false;
    run_write(&run, copy);
    run_free(&run);
    return true;
}

static bool copy_records(const buffer_t *file, buffer_t *copy, report_t *report)
{
    records_t records = {0};
    if (!records_open(&records, "a", file, report))
        return false;
    records_write(&records, copy);
    records_free(&records);
    return true;
}

static bool opens(copy_fn *copy_file, const buffer_t *file)
{
    report_t report = {.quiet = true};
    buffer_t copy = {0};
    bool opened = copy_file(file, &copy, &report);
    assert_int_equal(report.errors, !opened);
    buffer_free(&copy);
    return opened;
}

static void check_format(copy_fn *copy_file, buffer_t *file)
{
    buffer_t copy = {0};
    assert_true(copy_file(file, &copy, &(report_t){0}));
    assert_int_equal(copy.size, file->size);
    assert_memory_equal(copy.data, file->data, file->size);

    uint32_t seed = 1;
    for (int i = 0; i < 500 && copy.data; i++) {
        size_t place = random_next(&seed) % file->size;
        assert_false(opens(copy_file, &(buffer_t){.data = file->data, .size = place}));
        memcpy(copy.data, file->data, file->size);
        copy.data[place] ^= (uint8_t)(1U << random_next(&seed) % 8);
        assert_false(opens(copy_file, &copy));

        /* With the checksum mended, it may open, but must do no harm. */
        stored_end(&copy);
        (void)opens(copy_file, &copy);
    }
    buffer_free(&copy);
    buffer_free(file);
}

static void test_a_run(void **state)
{
    (void)state;
    buffer_t file = {0};
    run_t run;
    assert_true(run_load(&run, "data/runs/yard.run", &(report_t){0}));
    run_write(&run, &file);
    run_free(&run);
    check_format(copy_run, &file);
}

static void test_records(void **state)
{
    (void)state;
    records_t records = {0};
    buffer_t old = {0};
    assert_true(file_read("tests/samples/0.1/" RECORDS_FILE, MEBIBYTE, &old, &(report_t){0}));
    assert_true(records_open(&records, "a", &old, &(report_t){0}));
    buffer_free(&old);
    for (uint32_t i = 0; i < 4; i++) {
        record_t record = {{"yard", {i / 2, (flag_t)i % 2}, 7, 1}, .ticks = 6000 + (int32_t)i};
        record.split_count = RACE_MAX_SPLITS;
        record.splits[RACE_MAX_SPLITS - 1] = (split_t){4000, 5000};
        assert_true(records_offer(&records, &record));
        progress_t progress = {record.key, .best_height = 9, .stars.count = STARS_MAX};
        buffer_put(&records.progress, &progress, sizeof progress);
    }
    assert_int_equal(records_find(&records, &(record_key_t){"yard", {1, 0}, 7, 1})->ticks, 6002);
    buffer_t file = {0};
    records_write(&records, &file);
    records_free(&records);
    check_format(copy_records, &file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_a_run),
                                       cmocka_unit_test(test_records)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
