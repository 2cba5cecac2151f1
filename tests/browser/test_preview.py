"""What an app shows for a link to the site."""

import re
import struct

from tools.site.build import _icons, _write_page


def tags_of(site):
    page = (site / "index.html").read_text(encoding="utf-8")
    return dict(re.findall(r'<meta \w+="((?:og|twitter):[\w:]+)" content="(.*?)">', page))


def test_the_link_has_a_picture_that_no_player_downloads(site):
    tags = tags_of(site)
    size = struct.unpack(">II", (site / tags["og:image"]).read_bytes()[16:24])
    assert size == (int(tags["og:image:width"]), int(tags["og:image:height"])) == (1200, 630)
    assert tags["twitter:card"] == "summary_large_image"
    assert tags["og:image"] not in (site / "offline.js").read_text(encoding="utf-8")


def test_its_address_is_whole_if_the_sites_is_known(site, tmp_path):
    any_file = site / "manifest.json"
    _write_page(tmp_path, any_file, any_file, _icons(), 'https://example.org/"game"/')
    tags, wanted = tags_of(tmp_path), "https://example.org/&quot;game&quot;/preview.png"
    assert (tags["og:image"], tags["twitter:image"]) == (wanted, wanted)
