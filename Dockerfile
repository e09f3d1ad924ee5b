FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack

FROM node:24-bookworm-slim
RUN --mount=from=build,source=/source,target=/source \
    npm install --global /source/kuvid-*.tgz && npm cache clean --force && install -d -o node /data
USER node
ENV KUVID_DATA_DIR=/data PORT=3000
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD node -e "fetch('http://127.0.0.1:' + process.env.PORT + '/api/health').then((answer) => process.exit(answer.ok ? 0 : 1))"
ENTRYPOINT ["kuvid", "--host", "0.0.0.0"]
