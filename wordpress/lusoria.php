<?php

/**
 * Plugin Name: Tabula Lusoria
 * Description: Two Roman board games, as a block and as the shortcode [lusoria]. It asks no other server for anything.
 * Version: [[version]]
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT OR Apache-2.0
 * Update URI: false
 */

namespace Lusoria;

defined('ABSPATH') || exit;

/** These go to the element as they are, and it checks them. */
const TEXTS = ['rules', 'position', 'light', 'dark', 'seed', 'ui', 'lang', 'lesson', 'heading', 'inscription'];
const LEAST_HEIGHT = 320;
const USUAL_HEIGHT = 640;
const MOST_HEIGHT = 2400;
/** The scripts that lusoria.js imports. The build names them. */
const SHARED_SCRIPTS = '[[shared]]';

/**
 * A page may read scripts and exhibits from a CDN only with CORS, which most do not send. So a file
 * that is also on this server is taken from here.
 */
function without_cdn(string $address, string $path): string
{
    $origin = fn (string $url) => [wp_parse_url($url, PHP_URL_HOST), wp_parse_url($url, PHP_URL_PORT)];
    $root = wp_normalize_path(ABSPATH);
    $path = wp_normalize_path($path);
    if ($origin($address) === $origin(site_url()) || strpos($path, $root) !== 0 || !file_exists($path)) {
        return $address;
    }
    return site_url(substr($path, strlen($root)));
}

function address_of(string $file): string
{
    return without_cdn(plugins_url("site/$file", __FILE__), __DIR__ . "/site/$file");
}

function attachment_address(int $id): string
{
    $address = wp_get_attachment_url($id);
    return $address ? without_cdn($address, (string) get_attached_file($id)) : '';
}

function attachment_at(string $address): int
{
    // WordPress does not know its files by a CDN's addresses, but those end as its own do: in 2027/01/name, or name.
    $steps = explode('/', (string) wp_parse_url($address, PHP_URL_PATH));
    foreach ([implode('/', array_slice($steps, -3)), end($steps)] as $ending) {
        $id = attachment_url_to_postid($ending);
        if ($id && wp_get_attachment_url($id) === $address) {
            return $id;
        }
    }
    return attachment_url_to_postid($address);
}

/** Only what is in the media library, so that an author cannot make a page call another server. */
function media_address(string $given): string
{
    $id = ctype_digit($given) ? (int) $given : attachment_at($given);
    return $id ? attachment_address($id) : '';
}

function element(array $options): string
{
    $given = array_filter(array_map('strval', array_filter($options, 'is_scalar')), 'strlen');
    $attributes = array_intersect_key($given, array_flip(TEXTS));
    foreach (array_intersect_key(['exhibit' => 'exhibit', 'picture' => 'board-image'], $given) as $option => $name) {
        $attributes[$name] = media_address($given[$option]);
        if (!$attributes[$name]) {
            /* translators: an option of the block, and its value */
            $problem = __('Tabula Lusoria: the %1$s “%2$s” is not in the media library.', 'lusoria');
            return '<p>' . esc_html(sprintf($problem, $option, $given[$option])) . '</p>';
        }
    }
    $height = min(max((int) ($given['height'] ?? 0) ?: USUAL_HEIGHT, LEAST_HEIGHT), MOST_HEIGHT);
    $attributes += ['site' => address_of('index.html'), 'style' => "height: {$height}px; max-height: 90vh"];
    $written = '';
    foreach ($attributes as $name => $value) {
        // Square brackets would be taken for a shortcode.
        $written .= " $name=\"" . strtr(esc_attr($value), ['[' => '&#091;', ']' => '&#093;']) . '"';
    }
    wp_enqueue_script('lusoria');
    return "<lusoria-game$written></lusoria-game>";
}

function register(): void
{
    $version = get_file_data(__FILE__, ['version' => 'Version'])['version'];
    wp_register_script('lusoria', plugins_url('loader.js', __FILE__), [], $version, true);
    $needs = ['wp-block-editor', 'wp-blocks', 'wp-components', 'wp-core-data', 'wp-data', 'wp-element', 'wp-i18n'];
    wp_register_script('lusoria-editor', plugins_url('editor.js', __FILE__), $needs, $version, true);
    wp_localize_script('lusoria-editor', 'lusoriaPlugin', ['site' => address_of('')]);
    $render = fn (array $options) => sprintf('<div %s>%s</div>', get_block_wrapper_attributes(), element($options));
    register_block_type(__DIR__, ['render_callback' => $render]);
    add_shortcode('lusoria', fn ($options): string => '<div>' . element((array) $options) . '</div>');
}

/** For loader.js. */
function print_module_link(): void
{
    if (wp_script_is('lusoria')) {
        // The script names the other files by their contents, so a stale copy of it would not find them.
        $address = add_query_arg('ver', filemtime(__DIR__ . '/site/lusoria.js'), address_of('lusoria.js'));
        printf('<link rel="modulepreload" id="lusoria-module" href="%s">', esc_url($address));
        foreach (explode(' ', SHARED_SCRIPTS) as $name) {
            printf('<link rel="modulepreload" href="%s">', esc_url(address_of($name)));
        }
    }
}

/** So that the editor's preview reads the same files as the page. */
function register_address_field(): void
{
    $address = fn (array $attachment): string => attachment_address((int) ($attachment['id'] ?? 0));
    register_rest_field('attachment', 'lusoria_address', ['get_callback' => $address]);
}

function with_json(array $types): array
{
    return $types + ['json' => 'application/json'];
}

/** The media library gains exhibits, and no other JSON that it did not take before. */
function check_upload(array $found, string $path, string $name): array
{
    if (strtolower(pathinfo($name, PATHINFO_EXTENSION)) !== 'json') {
        return $found;
    }
    $text = preg_replace('/^\xEF\xBB\xBF/', '', (string) file_get_contents($path));
    if (isset(json_decode($text, true)['lusoriaExhibit'])) {
        return ['ext' => 'json', 'type' => 'application/json'] + $found;
    }
    remove_filter('upload_mimes', __NAMESPACE__ . '\with_json');
    $was_allowed = isset(get_allowed_mime_types()['json']);
    add_filter('upload_mimes', __NAMESPACE__ . '\with_json');
    return $was_allowed ? $found : ['ext' => false, 'type' => false] + $found;
}

add_action('init', __NAMESPACE__ . '\register');
add_action('rest_api_init', __NAMESPACE__ . '\register_address_field');
add_action('wp_print_footer_scripts', __NAMESPACE__ . '\print_module_link', 1);
add_filter('upload_mimes', __NAMESPACE__ . '\with_json');
add_filter('wp_check_filetype_and_ext', __NAMESPACE__ . '\check_upload', 10, 3);
