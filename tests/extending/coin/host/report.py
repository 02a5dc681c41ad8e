from larpbadge.language import N_
from larpbadge.report.part import Part


class Report(Part):
    sentences = {"toss": N_("Tossed a coin")}
