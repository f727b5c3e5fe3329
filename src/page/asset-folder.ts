/** What browsers add to a page's name for the folder of its images, scripts and frames, in their various languages. */
export const ASSET_FOLDER_ENDING =
  '(?:[_.]files?|[_.-](?:dateien|fichiers|archivos|arquivos|ficheiros|bestanden|filer|pliki|soubory|tiedostot|dosyalar|elemei))';
