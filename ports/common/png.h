/* Pictures saved as PNG files. */
#ifndef COMMON_PNG_H
#define COMMON_PNG_H

#include "base/report.h"
#include "render/canvas.h"

bool png_save(const canvas_t *canvas, const char *path, report_t *report);

#endif
