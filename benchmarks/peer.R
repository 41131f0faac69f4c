# The R/exams run that class sets are compared with. Arguments: number of students, output folder.
arguments <- commandArgs(trailingOnly = TRUE)
library("exams")
exercises <- paste0(c(rep("regression", 8), "scatterplot", "boxplots"), ".Rnw")
invisible(exams2pdf(exercises, n = as.integer(arguments[1]), dir = arguments[2], template = c("exam", "solution")))
