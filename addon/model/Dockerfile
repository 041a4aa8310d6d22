# Ollama's own image holds gigabytes of GPU libraries. conda-forge has a build for the CPU alone.
FROM mambaorg/micromamba:2 AS build
RUN micromamba create -y -q -p /opt/conda/envs/ollama -c conda-forge --override-channels 'ollama=0.24.0=cpu*' ca-certificates

FROM debian:trixie-slim
COPY --from=build /opt/conda/envs/ollama /opt/conda/envs/ollama
COPY start.sh /app/
ENV PATH=/opt/conda/envs/ollama/bin:$PATH \
    HOME=/data \
    SSL_CERT_FILE=/opt/conda/envs/ollama/ssl/cacert.pem \
    OLLAMA_HOST=0.0.0.0:11434
CMD ["/app/start.sh"]
