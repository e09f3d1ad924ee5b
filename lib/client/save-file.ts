import { type Recording, RecordingError } from '@/game/engine/recording';

import { fileNameOf } from '@/lib/formats/names';

const MAX_FILE_MB = 32;

export function download(fileName: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}

export function downloadSave(name: string, recording: Recording): void {
  download(fileNameOf(name, recording.game), JSON.stringify(recording));
}

/** The JSON in a file, not yet checked to be a recording. */
export async function readSaveFile(file: File): Promise<unknown> {
  if (file.size > MAX_FILE_MB * 1024 * 1024) {
    throw new RecordingError(`This file is too large: a save has at most ${MAX_FILE_MB} MB.`);
  }
  const text = (await file.text()).trim();
  try {
    return JSON.parse(text);
  } catch {
    if (text === '') throw new RecordingError('This file is empty.');
    throw new RecordingError(
      text.startsWith('{')
        ? 'This save is cut short or damaged: it is not valid JSON.'
        : 'This is not a saved game: a save is a JSON file, in UTF-8.',
    );
  }
}
