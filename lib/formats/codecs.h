// The readers and writers of grids, which legend.c picks between.
#ifndef WFC_FORMATS_CODECS_H
#define WFC_FORMATS_CODECS_H

#include "formats/legend.h"
#include "formats/painter.h"

// A reader may change the document's bytes. It names the file in its failures, and may leave a
// grid for the caller to destroy.
typedef struct read_job {
    wfc_legend *legend;
    document file;
    heap *scratch;
    wfc_grid **grid;
    wfc_error *error;
} read_job;

// A check sees the size of `cells` alone, and no output. A writer runs only after its check.
typedef struct write_job {
    const wfc_legend *legend;
    view cells;
    const char *path;
    uint32_t scale;
    sink *output;
    wfc_error *error;
} write_job;

wfc_status wfci_read_text(const read_job *job);
wfc_status wfci_check_text(const write_job *job);
wfc_status wfci_write_text(const write_job *job);

// Moves past a byte-order mark, and refuses a file that is not UTF-8.
wfc_status wfci_open_text(document *file, wfc_error *error);

// Ends the message about a second row that is not as long as the first.
#define TITLE_ADVICE ": if that is a title, remove it"

wfc_status wfci_read_csv(const read_job *job);
wfc_status wfci_write_csv(const write_job *job);

// Whether a spreadsheet would run the text, or one like it with fewer apostrophes before it.
bool wfci_is_formula(const char *text);

wfc_status wfci_check_vox(const write_job *job);
wfc_status wfci_write_vox(const write_job *job);

wfc_status wfci_read_tmx(const read_job *job);
wfc_status wfci_check_tmx(const write_job *job);
wfc_status wfci_write_tmx(const write_job *job);

// The painter of a job's picture, valid as long as the job is.
wfc_status wfci_plan_picture(const write_job *job, painter *source);
void wfci_plan_hexagons(const write_job *job, painter *source);
void wfci_plan_isometric(const write_job *job, painter *source);

#endif
