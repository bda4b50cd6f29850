#include "content/map_title.h"

#include "base/folder.h"
#include "base/text.h"
#include "compile/map.h"
#include "level/level.h"

#define HEAD_BYTES 16384 /* the world's keys come first in a map */

static void parse_title(job_t *job, char *title, size_t size, const char *text)
{
    if (setjmp(job->way_out) != 0)
        return;
    map_entity_t world = map_parse_head(job, text);
    (void)snprintf(title, size, "%s", map_value(&world, "message"));
}

void map_title_read(char *title, size_t size, const char *path)
{
    report_t unheard = {.quiet = true};
    if (path_ends_with(path, ".map")) {
        job_t job = {.name = path, .report = &unheard};
        buffer_t text = {0};
        if (file_read_start(path, HEAD_BYTES, &text) && text_clean(&text, path, &unheard))
            parse_title(&job, title, size, (const char *)text.data);
        arena_free(&job.memory);
        buffer_free(&text);
        return;
    }
    level_t level;
    if (level_load(&level, path, &unheard)) {
        (void)snprintf(title, size, "%s", level_string(&level, level.world.title));
        level_close(&level);
    }
}
