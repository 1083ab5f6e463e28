"""The `unsafe` calls of a kernel's functions need only that the CPU has their features.

This reads the source, not the IR: `detect` must test for each feature that a function enables, and
hand out the kernel only then.
"""

import re
from pathlib import Path

from branches import Refuted

TEST = r'(?:is_x86_feature_detected|std::arch::is_aarch64_feature_detected)!\("(\w+)"\)'
DETECT = (
    rf"pub fn detect\(\) -> Option<Kernel> {{\s+let supported = ({TEST}(?:\s+&& {TEST})*);\n"
    r"(?:    (?://|let split =).*\n)*    supported\.then_some\(Kernel"
)


def check_features(sources: Path) -> None:
    for file in sorted(sources.rglob("*.rs")):
        text = file.read_text()
        lists = re.findall(r'target_feature\(enable = "(.*?)"\)', text)
        enabled = {feature for names in lists for feature in names.split(",")}
        detect = re.search(DETECT, text)
        detected = set(re.findall(TEST, detect[1])) if detect else set()
        if missing := enabled - detected:
            where = file.relative_to(sources)
            raise Refuted(f"{where} does not test for {', '.join(sorted(missing))}")
