# Gathers each language's hazards.yaml. Every name is read with all of them, whatever language is spoken.
#
# Each line of a list holds words or phrases, parted by commas:
#
#   door       the whole word, with or without its accents or a plural s
#   -ofen      also the end of a longer word, such as Backofen
#   garagen-   also the start of one, such as Garagentor
#   -tür-      also any part of one
#   port 1     a number stands for any number
#
# Part of a word matches only with its accents. The match that starts first wins, and then the longest, so the lookalike
# "-otor" keeps "-tor" out of "Motor". Chinese, Japanese and Korean are matched letter by letter and need no hyphens.
# A word that is harmless in your language and risky in another belongs in your `lookalikes`.
!files "*/hazards.yaml"
