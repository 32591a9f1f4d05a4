// The choice of an encoding, for a file that is not UTF-8. Nothing is guessed.

import { field, html, select } from '../dom.js';

/** @type {[string, string][]} */
const ENCODINGS = [
  ['utf-8', 'UTF-8'],
  ['windows-1252', 'Western European (Windows-1252)'],
  ['windows-1250', 'Central European (Windows-1250)'],
  ['iso-8859-2', 'Central European (ISO-8859-2)'],
  ['windows-1257', 'Baltic (Windows-1257)'],
  ['windows-1251', 'Cyrillic (Windows-1251)'],
  ['koi8-r', 'Cyrillic (KOI8-R)'],
  ['windows-1253', 'Greek (Windows-1253)'],
  ['windows-1254', 'Turkish (Windows-1254)'],
  ['windows-1255', 'Hebrew (Windows-1255)'],
  ['windows-1256', 'Arabic (Windows-1256)'],
  ['windows-1258', 'Vietnamese (Windows-1258)'],
  ['windows-874', 'Thai (Windows-874)'],
  ['macintosh', 'Mac Roman'],
  ['gb18030', 'Simplified Chinese (GB18030)'],
  ['big5', 'Traditional Chinese (Big5)'],
  ['shift_jis', 'Japanese (Shift JIS)'],
  ['euc-jp', 'Japanese (EUC-JP)'],
  ['euc-kr', 'Korean (EUC-KR)'],
];

/**
 * @param {{encoding?: string, isMisread: boolean}} archive
 * @param {(encoding: string) => void} onChoice
 */
export function encodingChoice({ encoding, isMisread }, onChoice) {
  if (!encoding && !isMisread) return [];
  const choice = select(ENCODINGS, encoding ?? 'utf-8');
  choice.addEventListener('change', () => onChoice(choice.value));
  const name = choice.selectedOptions[0].text;
  const words = `This file is not ${name}, so some of its letters are wrong. Choose its encoding.`;
  return [html('p', { class: 'fault' }, isMisread ? words : ''), field('Encoding', choice)];
}
