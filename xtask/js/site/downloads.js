// The built files that the guides tell their readers to use. Each lies beside the site's index.html.

export const SINGLE_FILES = ['lusoria.html', 'lusoria-builder.html'];
export const SCORM_ZIP = 'lusoria-scorm.zip';
export const PLUGIN_ZIP = 'lusoria-wordpress.zip';
export const SITE_ZIP = 'lusoria-site.zip';
export const DOWNLOADS = [...SINGLE_FILES, SCORM_ZIP, PLUGIN_ZIP, SITE_ZIP];
