#include "save/settings_file.h"

#include "base/text.h"
#include "config/ini_file.h"

#include <string.h>

/* Text has no checksum. What a power cut leaves of it is a start of its spare, or has zeros. */
static bool is_cut_short(const buffer_t *text, const buffer_t *spare)
{
    size_t length = strlen((const char *)text->data);
    return length < spare->size && memcmp(text->data, spare->data, length) == 0 &&
           (length == text->size || text->data[length + 1] == 0);
}

static bool read_text(settings_t *settings, const char *name, const buffer_t *file,
                      report_t *report)
{
    buffer_t text = {0};
    buffer_put(&text, file->data, file->size);
    bool good = text_clean(&text, name, report) &&
                config_load_text(&settings_table, settings, name, (const char *)text.data, report);
    buffer_free(&text);
    return good;
}

void settings_file_read(settings_t *settings, const char *path, report_t *report)
{
    char spare_path[FILE_MAX_PATH];
    buffer_t text = {0}, spare = {0};
    file_status_t status = file_fetch(path, INI_MAX_FILE_BYTES, &text, report);
    bool has_spare = status != FILE_MISSING && saved_spare_path(spare_path, path) &&
                     file_read(spare_path, INI_MAX_FILE_BYTES, &spare, &(report_t){.quiet = true});
    bool is_cut = status == FILE_READ && has_spare && is_cut_short(&text, &spare);
    if (is_cut)
        report_error(report, path, 0, "it is cut short, so its spare is used");
    if (status == FILE_READ && !is_cut)
        (void)read_text(settings, path, &text, report);
    else if (has_spare)
        (void)read_text(settings, spare_path, &spare, report);
    buffer_free(&spare);
    buffer_free(&text);
}

static bool merge(const buffer_t *ours, const buffer_t *old, buffer_t *merged)
{
    const settings_file_t *file = BUFFER_ITEMS(*ours, settings_file_t);
    if (ours->failed)
        return true;
    settings_t settings = file->values;
    bool is_sound = !old || read_text(&settings, SETTINGS_FILE, old, &(report_t){.quiet = true});
    for (size_t i = 0; i < settings_table.count; i++)
        if (file->is_changed[i])
            config_copy(&settings_table.keys[i], &settings, &file->values);
    config_print(&settings_table, &settings, merged);
    buffer_printf(merged, "\n; The end. Delete this file to reset the options.\n");
    return is_sound;
}

void settings_file_save(settings_file_t *file, const settings_t *settings, saver_t *saver,
                        const char *path)
{
    for (size_t i = 0; i < settings_table.count; i++)
        file->is_changed[i] |= config_differs(&settings_table.keys[i], settings, &file->values);
    file->values = *settings;
    buffer_t ours = {0};
    buffer_put(&ours, file, sizeof *file);
    saver_put(saver, path, &ours, merge);
}
